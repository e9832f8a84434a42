format: 2
solver: {proxy: true, lr: 0.0005819, dual_lr: 0.002836, rho: 0.606}
provenance:
  study: a3a00774c4e8ebba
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.3717}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0005819, dual_lr: 0.002836, rho: 0.606}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.3409}
  errors: [0.3429, null, 0.3418]
- seed: 2
  solver: {proxy: true, lr: 0.06673, dual_lr: 0.3347, rho: 0.004457}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.332}
  errors: [0.3537, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.001245, dual_lr: 0.005386, rho: 1.211}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.3603}
  errors: [0.3634, null, 0.3413]
- seed: 4
  solver: {proxy: false, lr: 0.2698, dual_lr: 0.008907, rho: 2.723}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.3425}
  errors: [null, 0.3288, 0.4077]
- seed: 5
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.3344}
  errors: [null, 0.3623, null]
- seed: 6
  solver: {proxy: true, lr: 0.3716, dual_lr: 3.365, rho: 0.7176}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.3555}
  errors: [null, 0.3256, null]
- seed: 7
  solver: {proxy: true, lr: 0.1323, dual_lr: 0.004924, rho: 0.002474}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3368}
  errors: [null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.09758, dual_lr: 0.002468, rho: 26.15}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.3425}
  errors: [null, 0.3634, null]
- seed: 9
  solver: {proxy: true, lr: 0.0006734, dual_lr: 0.001237, rho: 5.062}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.3377}
  errors: [0.3596, 0.3558, null]
