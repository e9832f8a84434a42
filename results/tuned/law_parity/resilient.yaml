format: 2
solver: {proxy: true, lr: 0.004035, dual_lr: 0.04355, cost: 26.67}
provenance:
  study: 7bc0cc43e56e30cb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.001855, dual_lr: 0.9131, cost: 2.24}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.1022}
  errors: [null, null, null, 0.1081, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.1757, dual_lr: 0.04782, cost: 19.47}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.1067}
  errors: [0.09923, 0.1015, 0.1029, null, null, 0.0975, null, 0.0975, null, null, 0.09788]
- seed: 2
  solver: {proxy: true, lr: 0.2055, dual_lr: 0.1397, cost: 62.03}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.1038}
  errors: [null, null, null, null, 0.1046, null, null, null, null, null, 0.1058]
- seed: 3
  solver: {proxy: true, lr: 0.1126, dual_lr: 0.2263, cost: 16.4}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1022}
  errors: [0.1094, null, null, null, 0.109, null, null, null, 0.1096, null, 0.1087]
- seed: 4
  solver: {proxy: true, lr: 0.05865, dual_lr: 0.03936, cost: 3.641}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1029}
  errors: [0.1037, 0.1042, null, 0.1027, null, null, 0.1046, null, null, null, 0.1031]
- seed: 5
  solver: {proxy: true, lr: 0.008464, dual_lr: 0.6442, cost: 86.48}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.1026}
  errors: [null, 0.1065, null, 0.106, null, null, null, null, null, null, 0.1085]
- seed: 6
  solver: {proxy: true, lr: 0.01756, dual_lr: 1.256, cost: 0.62}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.1058}
  errors: [null, null, null, 0.1069, null, null, null, 0.1088, null, 0.1083, null]
- seed: 7
  solver: {proxy: true, lr: 0.01042, dual_lr: 0.08431, cost: 103.1}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.1094}
  errors: [null, 0.11, null, null, null, null, null, null, 0.1102, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.004035, dual_lr: 0.04355, cost: 26.67}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: false, error: 0.1065}
  errors: [0.1027, 0.1033, null, null, null, null, null, 0.1069, null, 0.1035, 0.1033]
- seed: 9
  solver: {proxy: true, lr: 0.1381, dual_lr: 0.03113, cost: 0.1074}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.1072}
  errors: [null, 0.1071, null, null, null, 0.1069, null, 0.1077, null, 0.1087, null]
