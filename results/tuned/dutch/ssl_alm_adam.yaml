format: 2
solver: {proxy: false, lr: 0.01972, dual_lr: 0.008332, rho: 0.001398}
provenance:
  study: 7961a0601e197760
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: true, lr: 0.03806, dual_lr: 0.001745, rho: 0.003745}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.4724}
  errors: [null, null, 0.24, null, 0.4557, null, 0.3647, null, 0.4587, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0008283, dual_lr: 0.0169, rho: 0.008347}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.4485}
  errors: [null, 0.3889, null, 0.2739, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.01972, dual_lr: 0.008332, rho: 0.001398}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.4729}
  errors: [0.4602, null, 0.4566, 0.2298, 0.2715, 0.2478, null, null, null, null, 0.2215]
- seed: 3
  solver: {proxy: false, lr: 0.08735, dual_lr: 0.01707, rho: 0.5824}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.4552}
  errors: [null, null, null, null, null, null, 0.4454, 0.2278, 0.4231, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.4437, dual_lr: 0.0183, rho: 0.004596}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: true, error: 0.4053}
  errors: [0.4377, null, null, null, 0.4504, null, null, 0.229, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.003231, dual_lr: 0.003254, rho: 0.007584}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.4729}
  errors: [0.4343, 0.2847, null, 0.4561, null, 0.4448, null, 0.4477, null, 0.4194, null]
- seed: 6
  solver: {proxy: false, lr: 0.0007793, dual_lr: 0.01692, rho: 0.01265}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.4729}
  errors: [0.2305, null, null, 0.4553, 0.383, null, 0.2272, 0.4118, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.0004952, dual_lr: 0.01908, rho: 0.02966}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.4501}
  errors: [null, null, null, null, null, 0.2268, null, null, 0.4464, 0.2378, null]
- seed: 8
  solver: {proxy: true, lr: 0.001197, dual_lr: 0.003532, rho: 0.006737}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.472}
  errors: [0.4228, 0.4382, 0.3858, 0.4302, null, null, null, null, null, 0.2385, null]
- seed: 9
  solver: {proxy: false, lr: 0.1981, dual_lr: 0.03285, rho: 0.002885}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.4728}
  errors: [null, 0.2542, 0.2523, 0.2463, null, 0.3887, null, null, 0.2874, null, 0.4527]
