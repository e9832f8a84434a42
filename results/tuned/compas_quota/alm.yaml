format: 2
solver: {proxy: true, lr: 0.000223, dual_lr: 0.0697, rho: 6.827}
provenance:
  study: a4428c6c674a4b97
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.371, dual_lr: 0.04998, rho: 0.1402}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.3547}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.332}
  errors: [null, null, 0.3456, 0.3591, null, null, null, null, null, 0.358, 0.3909]
- seed: 2
  solver: {proxy: true, lr: 0.000588, dual_lr: 0.01622, rho: 1.253}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.3377}
  errors: [null, null, null, null, null, null, null, null, 0.3429, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.6539, dual_lr: 0.002511, rho: 16.56}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.3417}
  errors: [null, null, 0.3477, 0.3418, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.01083, dual_lr: 0.03368, rho: 0.9954}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.3336}
  errors: [null, null, 0.3996, null, null, null, 0.3429, null, 0.338, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.04275, dual_lr: 0.01448, rho: 2.782}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.3304}
  errors: [null, 0.3693, null, null, null, null, null, null, 0.3596, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.03818, dual_lr: 0.04869, rho: 0.2485}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.3514}
  errors: [null, null, null, 0.406, null, 0.3629, null, 0.331, null, null, 0.3553]
- seed: 7
  solver: {proxy: true, lr: 0.000223, dual_lr: 0.0697, rho: 6.827}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.3312}
  errors: [null, null, null, null, null, null, null, null, null, 0.3634, null]
- seed: 8
  solver: {proxy: true, lr: 0.01142, dual_lr: 0.1249, rho: 1.121}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.3287}
  errors: [null, 0.4136, null, null, null, null, null, 0.344, null, 0.3591, null]
- seed: 9
  solver: {proxy: true, lr: 0.3402, dual_lr: 0.02728, rho: 9.3}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.3368}
  errors: [null, 0.3499, null, null, null, null, null, null, null, 0.3461, null]
