format: 2
solver: {proxy: false, lr: 0.06027, dual_lr: 0.003094}
provenance:
  study: d585231861209f6f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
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
  solver: {proxy: false, lr: 0.06027, dual_lr: 0.003094}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.1157}
  errors: [0.09949, 0.1096, null, null, null, null, null, 0.09899, null, 0.1046, 0.106]
- seed: 1
  solver: {proxy: false, lr: 0.07806, dual_lr: 0.00332}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, 0.1096, null, null, null, null, 0.1095, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.09603, dual_lr: 0.7865}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.1044}
  errors: [null, null, 0.1103, null, 0.1084, null, null, 0.1048, null, null, 0.1131]
- seed: 3
  solver: {proxy: true, lr: 0.04215, dual_lr: 0.08142}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.1056}
  errors: [null, 0.1061, null, null, 0.1076, null, 0.1085, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.0653, dual_lr: 0.004215}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.1055}
  errors: [null, null, 0.1075, null, null, null, null, null, 0.1054, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.07564, dual_lr: 0.03426}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.1031}
  errors: [null, null, null, null, null, null, null, null, 0.1033, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.1114, dual_lr: 0.01852}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.1045}
  errors: [null, null, null, 0.108, null, null, null, 0.116, 0.1013, 0.108, null]
- seed: 7
  solver: {proxy: true, lr: 0.03366, dual_lr: 0.01234}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.106}
  errors: [null, null, null, 0.1048, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.02812, dual_lr: 0.06249}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 0.107}
  errors: [null, null, 0.1071, null, 0.09869, null, null, 0.1052, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.06798, dual_lr: 0.002462}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.107}
  errors: [0.1133, null, null, 0.09959, null, null, null, null, 0.105, 0.1087, null]
