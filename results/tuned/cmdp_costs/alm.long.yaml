format: 2
solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
provenance:
  study: c44b7b437de30176
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: -10.0}
  errors: [null, -8.294, null]
- seed: 1
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: -9.989}
  errors: [-9.967, null, null]
- seed: 2
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: -9.967}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.02945, dual_lr: 0.3471, rho: 9.25}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: -10.0}
  errors: [null, -8.705, null]
- seed: 4
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: -9.979}
  errors: [null, -6.311, -8.952]
- seed: 5
  solver: {lr: 0.06605, dual_lr: 0.03004, rho: 12.67}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: -10.0}
  errors: [null, -9.875, null]
- seed: 6
  solver: {lr: 0.0418, dual_lr: 0.298, rho: 6.211}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: -9.969}
  errors: [-6.097, null, null]
- seed: 7
  solver: {lr: 0.1192, dual_lr: 0.3953, rho: 10.91}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: -9.99}
  errors: [-5.87, null, null]
- seed: 8
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: -9.939}
  errors: [null, -9.33, -8.386]
- seed: 9
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: -9.953}
  errors: [null, null, null]
