format: 2
solver: {proxy: true, lr: 0.03399, dual_lr: 0.003072, rho: 0.0823}
provenance:
  study: 9dd3c928a919ab1f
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
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01469, dual_lr: 0.02239, rho: 0.02776}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 0.1112}
  errors: [0.09919, 0.1059, null, 0.1101, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0307, dual_lr: 0.01306, rho: 0.003417}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.1071}
  errors: [null, 0.107, null, null, 0.1075, null, 0.1083, null, 0.1011, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.05411, dual_lr: 0.04159, rho: 0.05469}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.1034}
  errors: [0.1032, null, null, 0.1039, null, 0.1107, 0.1119, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.03653, dual_lr: 0.0107, rho: 0.005372}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.1056}
  errors: [null, 0.1123, null, null, 0.1097, null, 0.1036, 0.1024, null, null, 0.1134]
- seed: 4
  solver: {proxy: false, lr: 0.006118, dual_lr: 0.001335, rho: 0.211}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.1037}
  errors: [null, null, 0.1091, 0.1043, null, null, null, null, null, 0.1066, null]
- seed: 5
  solver: {proxy: true, lr: 0.03399, dual_lr: 0.003072, rho: 0.0823}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.1036}
  errors: [null, null, null, null, null, null, null, 0.1047, 0.1022, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.05184, dual_lr: 0.0129, rho: 0.01143}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.1032}
  errors: [null, null, 0.09799, 0.1033, null, 0.1164, null, 0.1107, null, null, 0.1148]
- seed: 7
  solver: {proxy: true, lr: 0.1704, dual_lr: 0.004467, rho: 0.08735}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.1052}
  errors: [null, 0.09519, null, null, null, null, 0.09869, null, null, 0.09899, null]
- seed: 8
  solver: {proxy: false, lr: 0.01422, dual_lr: 0.06027, rho: 0.00132}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: true, error: 0.1049}
  errors: [0.1023, null, 0.09979, 0.1056, 0.111, 0.1073, null, null, null, 0.1014, null]
- seed: 9
  solver: {proxy: true, lr: 0.1368, dual_lr: 0.0353, rho: 0.007287}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.09699}
  errors: [0.09949, null, 0.1136, 0.1085, null, null, null, 0.1064, null, null, null]
