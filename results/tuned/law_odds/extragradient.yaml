format: 2
solver: {proxy: true, lr: 0.04315, dual_lr: 0.0174}
provenance:
  study: 53a2a83e308ec973
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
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
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.1053}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.01886, dual_lr: 0.09277}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, 0.101, null, 0.101, null, null, 0.1, null, null, 0.1004]
- seed: 2
  solver: {proxy: false, lr: 0.4452, dual_lr: 0.02959}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, 0.1083, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.2843, dual_lr: 0.006903}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.1062}
  errors: [null, 0.1102, null, null, 0.1104, null, null, null, null, null, 0.1104]
- seed: 4
  solver: {proxy: true, lr: 0.7805, dual_lr: 0.1379}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 0.106}
  errors: [null, null, null, 0.1044, null, null, 0.1048, null, null, 0.1037, null]
- seed: 5
  solver: {proxy: true, lr: 0.04061, dual_lr: 0.06173}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.1055}
  errors: [null, 0.1088, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.04315, dual_lr: 0.0174}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.106}
  errors: [null, 0.1085, null, null, 0.111, null, null, null, null, 0.1092, null]
- seed: 7
  solver: {proxy: true, lr: 0.04479, dual_lr: 0.06922}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.1123}
  errors: [null, null, 0.1087, null, null, 0.11, null, null, null, 0.1113, 0.1112]
- seed: 8
  solver: {proxy: true, lr: 0.6651, dual_lr: 0.1108}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 0.1096}
  errors: [null, null, null, 0.1048, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.2279, dual_lr: 0.00596}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.1089}
  errors: [null, 0.1079, null, null, null, null, 0.109, null, null, null, null]
