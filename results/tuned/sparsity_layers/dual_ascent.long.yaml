format: 2
solver: {lr: 0.01266, dual_lr: 0.02658}
provenance:
  study: 6b06c52fc77cbea0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01911, dual_lr: 0.05013}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.1337}
  errors: [0.5455, null, null]
- seed: 1
  solver: {lr: 0.01266, dual_lr: 0.02658}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.1411}
  errors: [0.8262, 0.2507, null]
- seed: 2
  solver: {lr: 0.03, dual_lr: 0.229}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.1338}
  errors: [0.3526, 0.8122, null]
- seed: 3
  solver: {lr: 0.4579, dual_lr: 2.305}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.1359}
  errors: [null, 0.8422, null]
- seed: 4
  solver: {lr: 0.1815, dual_lr: 0.007862}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1595}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.04871, dual_lr: 0.9253}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.1354}
  errors: [0.6234, null, null]
- seed: 6
  solver: {lr: 0.1474, dual_lr: 0.0349}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: 0.125}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.02404, dual_lr: 0.6689}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.1372}
  errors: [null, null, 0.7033]
- seed: 8
  solver: {lr: 0.005244, dual_lr: 0.01944}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.153}
  errors: [0.8651, 0.3417, null]
- seed: 9
  solver: {lr: 0.3901, dual_lr: 0.0001069}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.1379}
  errors: [null, null, null]
