format: 2
solver: {proxy: true, lr: 0.06239, dual_lr: 0.01021, cost: 4.263}
provenance:
  study: 2900a6a04e516faf
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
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
  solver: {proxy: true, lr: 0.01588, dual_lr: 0.002239, cost: 7.775}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.109}
  errors: [0.09929, null, null, null, null, 0.09979, null, null, 0.1028, 0.1036, null]
- seed: 1
  solver: {proxy: true, lr: 0.04738, dual_lr: 0.009685, cost: 3.011}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.1027}
  errors: [0.1045, 0.1105, null, null, 0.103, 0.1099, 0.1033, 0.1079, null, null, 0.1016]
- seed: 2
  solver: {proxy: true, lr: 0.1293, dual_lr: 0.004484, cost: 1.403}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.09961}
  errors: [0.1004, 0.1108, null, 0.1084, null, 0.1077, 0.1071, null, 0.1094, 0.1016, 0.1084]
- seed: 3
  solver: {proxy: true, lr: 0.06239, dual_lr: 0.01021, cost: 4.263}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.1024}
  errors: [null, 0.1116, 0.09669, 0.09799, null, null, 0.1008, 0.1127, null, 0.1093, null]
- seed: 4
  solver: {proxy: false, lr: 0.05472, dual_lr: 0.001959, cost: 0.5286}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.1005}
  errors: [null, null, null, null, 0.1025, 0.1049, null, 0.1051, 0.1101, null, 0.1044]
- seed: 5
  solver: {proxy: false, lr: 0.2282, dual_lr: 0.001125, cost: 25.11}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.1036}
  errors: [0.09949, null, null, null, null, null, null, null, null, 0.106, null]
- seed: 6
  solver: {proxy: true, lr: 0.03233, dual_lr: 0.002553, cost: 0.2578}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.1019}
  errors: [null, null, 0.09899, null, null, 0.102, null, 0.1032, 0.105, null, 0.1004]
- seed: 7
  solver: {proxy: true, lr: 0.2321, dual_lr: 0.001809, cost: 2.782}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.1051}
  errors: [null, null, 0.102, 0.09709, null, null, 0.1062, null, 0.1093, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.04213, dual_lr: 0.00543, cost: 44.14}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.1057}
  errors: [0.1043, null, 0.09699, null, 0.1069, 0.1081, null, null, 0.1133, 0.1043, null]
- seed: 9
  solver: {proxy: true, lr: 0.03953, dual_lr: 0.008194, cost: 25.63}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.1059}
  errors: [null, 0.1078, null, 0.1007, 0.1078, null, 0.1089, 0.1004, null, 0.09809, null]
