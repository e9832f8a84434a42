format: 2
solver: {proxy: true, lr: 0.05897, gamma: 0.8818, kappa: 0.8462, min_multiplier: 0.0001978}
provenance:
  study: 0c7a8c8a4a3e60af
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.09603, gamma: 0.7666, kappa: 0.8175, min_multiplier: 0.0001322}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.105}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.001331, gamma: 0.1736, kappa: 0.9276, min_multiplier: 0.1249}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.1094}
  errors: [null, 0.1012, null, 0.1027, null, 0.1013, null, null, null, null, 0.1019]
- seed: 2
  solver: {proxy: true, lr: 0.05897, gamma: 0.8818, kappa: 0.8462, min_multiplier: 0.0001978}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.1065}
  errors: [0.1073, null, null, 0.1075, null, null, null, null, null, 0.1077, null]
- seed: 3
  solver: {proxy: true, lr: 0.01895, gamma: 0.9042, kappa: 0.9929, min_multiplier: 0.0002945}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.1043}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02795, gamma: 0.7785, kappa: 0.9047, min_multiplier: 0.2691}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.1019}
  errors: [null, null, null, null, 0.1035, null, 0.1038, null, null, null, 0.1042]
- seed: 5
  solver: {proxy: true, lr: 0.03099, gamma: 0.8108, kappa: 0.8371, min_multiplier: 0.003533}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.105}
  errors: [0.1058, null, 0.1054, 0.1079, null, null, null, null, 0.109, 0.1081, 0.1096]
- seed: 6
  solver: {proxy: true, lr: 0.2473, gamma: 0.3912, kappa: 0.9022, min_multiplier: 0.013}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.1075}
  errors: [null, 0.109, null, null, 0.1088, null, null, 0.111, null, 0.1087, null]
- seed: 7
  solver: {proxy: true, lr: 0.323, gamma: 0.8348, kappa: 0.9325, min_multiplier: 0.0008592}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.1111}
  errors: [null, null, 0.1112, null, null, null, null, null, 0.109, null, 0.1112]
- seed: 8
  solver: {proxy: true, lr: 0.2238, gamma: 0.8205, kappa: 0.8426, min_multiplier: 0.003573}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1091}
  errors: [0.106, 0.1073, null, null, 0.1054, null, 0.1075, null, null, null, 0.1075]
- seed: 9
  solver: {proxy: true, lr: 0.007475, gamma: 0.6522, kappa: 0.9999, min_multiplier: 0.008737}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.107}
  errors: [null, null, null, null, 0.1094, null, null, null, null, null, null]
