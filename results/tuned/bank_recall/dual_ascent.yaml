format: 2
solver: {proxy: true, lr: 0.06323, dual_lr: 0.01162}
provenance:
  study: 4b0dbdc54e485174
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
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1135, dual_lr: 0.001595}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 0.1054}
  errors: [null, 0.09349, 0.1076, null, 0.1081, null, 0.1019, 0.09579, null, 0.1045, 0.09519]
- seed: 1
  solver: {proxy: true, lr: 0.1146, dual_lr: 0.005617}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.1032}
  errors: [0.1094, null, 0.1018, null, 0.1025, 0.11, null, null, 0.1093, null, 0.1029]
- seed: 2
  solver: {proxy: false, lr: 0.1313, dual_lr: 0.02061}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.1002}
  errors: [null, null, 0.1119, null, null, 0.104, null, 0.1076, 0.1109, null, 0.1027]
- seed: 3
  solver: {proxy: true, lr: 0.04124, dual_lr: 0.02827}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.1016}
  errors: [0.1114, null, null, 0.1007, 0.1063, null, null, null, 0.1037, 0.09849, null]
- seed: 4
  solver: {proxy: true, lr: 0.06323, dual_lr: 0.01162}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.1016}
  errors: [0.1061, null, null, 0.1056, null, 0.09859, 0.102, null, 0.1095, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.06662, dual_lr: 0.004979}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.1002}
  errors: [null, 0.09939, null, null, 0.1026, null, 0.1026, 0.1078, null, 0.09919, null]
- seed: 6
  solver: {proxy: true, lr: 0.03208, dual_lr: 0.01148}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: true, error: 0.1019}
  errors: [null, 0.1119, null, 0.1104, 0.1143, null, 0.1038, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1558, dual_lr: 0.004748}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: true, error: 0.102}
  errors: [0.09829, null, null, 0.09539, 0.1069, null, null, 0.1099, null, null, 0.1002]
- seed: 8
  solver: {proxy: true, lr: 0.06158, dual_lr: 0.005323}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.103}
  errors: [0.106, 0.1097, 0.09639, 0.112, null, null, 0.1004, null, 0.105, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.04051, dual_lr: 0.006085}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.09636}
  errors: [0.1014, null, null, 0.1024, null, null, 0.1048, null, 0.09889, null, null]
