format: 2
solver: {proxy: true, lr: 0.0919, dual_lr: 0.01821, rho: 0.001583}
provenance:
  study: 4ce1affebf75616e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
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
  solver: {proxy: true, lr: 0.007459, dual_lr: 0.004055, rho: 0.2742}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1077}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0919, dual_lr: 0.01821, rho: 0.001583}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.1103}
  errors: [0.1013, null, null, null, 0.1023, 0.1013, 0.1019, null, null, 0.1027, 0.1006]
- seed: 2
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.1075}
  errors: [null, 0.1088, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.05409, dual_lr: 0.002755, rho: 0.02735}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1101}
  errors: [null, null, null, null, null, null, null, null, null, 0.1104, null]
- seed: 4
  solver: {proxy: true, lr: 0.01342, dual_lr: 0.025, rho: 0.3761}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.106}
  errors: [0.1054, null, null, null, 0.1042, null, null, null, null, null, 0.105]
- seed: 5
  solver: {proxy: true, lr: 0.008035, dual_lr: 0.008331, rho: 0.3152}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.105}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.04219, dual_lr: 0.08456, rho: 0.06206}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.1077}
  errors: [null, null, null, null, null, null, null, 0.1106, null, 0.1096, null]
- seed: 7
  solver: {proxy: true, lr: 0.1845, dual_lr: 0.006017, rho: 0.0483}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.1123}
  errors: [null, null, null, null, null, null, null, null, 0.109, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.04125, dual_lr: 0.01899, rho: 0.03662}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 0.1091}
  errors: [null, null, null, null, null, null, null, 0.1063, null, 0.1054, null]
- seed: 9
  solver: {proxy: false, lr: 0.02195, dual_lr: 0.03452, rho: 0.003049}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.1103}
  errors: [null, 0.1096, null, null, null, null, 0.1098, null, null, null, null]
