format: 2
solver: {proxy: true, lr: 0.004157, gamma: 0.8006, kappa: 0.8444, min_multiplier: 0.5568}
provenance:
  study: 6a7f1264d8e373f7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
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
  solver: {proxy: true, lr: 0.1798, gamma: 0.1939, kappa: 0.9783, min_multiplier: 0.001528}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.1022}
  errors: [null, null, 0.1077, null, 0.1083, null, 0.1081, 0.109, 0.1085, null, 0.1071]
- seed: 1
  solver: {proxy: true, lr: 0.004157, gamma: 0.8006, kappa: 0.8444, min_multiplier: 0.5568}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.107}
  errors: [null, null, 0.09923, null, 0.09788, null, 0.09731, 0.1012, 0.09904, null, 0.09923]
- seed: 2
  solver: {proxy: true, lr: 0.1464, gamma: 0.289, kappa: 0.9686, min_multiplier: 5.394e-05}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.1048}
  errors: [0.1071, null, null, 0.1042, null, 0.1058, null, null, null, 0.1054, null]
- seed: 3
  solver: {proxy: true, lr: 0.3045, gamma: 0.7335, kappa: 0.8563, min_multiplier: 0.7464}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: false, error: 0.1014}
  errors: [0.1092, null, null, 0.1104, null, null, 0.1087, null, null, 0.1102, 0.1079]
- seed: 4
  solver: {proxy: true, lr: 0.3161, gamma: 0.19, kappa: 0.9872, min_multiplier: 0.2006}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.09856}
  errors: [null, null, 0.1042, 0.1029, 0.1031, null, null, null, null, null, 0.1033]
- seed: 5
  solver: {proxy: true, lr: 0.04068, gamma: 0.1405, kappa: 0.9296, min_multiplier: 0.001654}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1019}
  errors: [0.1063, 0.104, null, 0.1081, null, null, null, 0.1044, null, 0.104, null]
- seed: 6
  solver: {proxy: true, lr: 0.8166, gamma: 0.6921, kappa: 0.8638, min_multiplier: 0.003888}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: true, error: 0.1075}
  errors: [null, 0.1069, null, null, null, null, 0.111, 0.1067, 0.1087, 0.1075, null]
- seed: 7
  solver: {proxy: true, lr: 0.2381, gamma: 0.1225, kappa: 0.9044, min_multiplier: 0.00218}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1091}
  errors: [null, 0.1088, null, 0.1069, null, null, null, 0.1083, 0.1113, 0.1113, null]
- seed: 8
  solver: {proxy: true, lr: 0.2153, gamma: 0.6272, kappa: 0.9912, min_multiplier: 0.0003818}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.107}
  errors: [null, null, 0.1029, null, 0.1019, 0.1075, null, null, 0.1052, null, 0.1025]
- seed: 9
  solver: {proxy: true, lr: 0.5554, gamma: 0.0834, kappa: 0.922, min_multiplier: 0.3671}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.1075}
  errors: [null, null, 0.1087, null, 0.1081, null, null, null, 0.1079, null, null]
