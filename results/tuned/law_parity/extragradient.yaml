format: 2
solver: {proxy: true, lr: 0.03721, dual_lr: 0.1206}
provenance:
  study: 7a09632d7773c9f4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.008579, dual_lr: 0.3119}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1014}
  errors: [null, null, null, 0.1083, null, null, null, null, null, 0.1069, null]
- seed: 1
  solver: {proxy: true, lr: 0.6604, dual_lr: 0.2608}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.1053}
  errors: [0.1002, null, null, null, 0.1029, 0.0975, null, null, null, 0.09846, null]
- seed: 2
  solver: {proxy: true, lr: 0.2257, dual_lr: 0.0791}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, 0.1062, null, null, null, null, null, null, 0.1065]
- seed: 3
  solver: {proxy: true, lr: 0.4485, dual_lr: 0.0106}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.1058}
  errors: [0.1087, null, 0.1081, null, null, 0.1083, null, null, 0.1081, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.08265, dual_lr: 0.06955}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.1034}
  errors: [0.105, null, null, null, null, null, 0.1023, null, 0.1023, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.03721, dual_lr: 0.1206}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.1065}
  errors: [0.1087, null, null, null, null, null, null, 0.1046, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.06436, dual_lr: 0.01523}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1065}
  errors: [null, null, 0.106, null, null, 0.1092, null, 0.1079, 0.1115, null, 0.1102]
- seed: 7
  solver: {proxy: true, lr: 0.7996, dual_lr: 0.3352}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1091}
  errors: [0.1104, null, null, null, null, null, null, 0.1081, null, 0.1075, 0.1092]
- seed: 8
  solver: {proxy: true, lr: 0.09239, dual_lr: 0.4906}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.1058}
  errors: [null, 0.1021, null, 0.1073, null, null, null, 0.101, 0.1038, null, null]
- seed: 9
  solver: {proxy: false, lr: 1.265, dual_lr: 0.00639}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.1077}
  errors: [null, null, null, null, 0.1083, null, null, 0.1092, null, null, null]
