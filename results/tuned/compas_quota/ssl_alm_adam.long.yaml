format: 2
solver: {proxy: true, lr: 0.0009349, dual_lr: 0.02733, rho: 1.555}
provenance:
  study: 796c01caf63513ef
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
  solver: {proxy: false, lr: 0.3062, dual_lr: 1.463, rho: 0.001514}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.3806}
  errors: [0.3553, null, 0.3504]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.3401}
  errors: [null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.002044, dual_lr: 0.2589, rho: 2.418}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.3433}
  errors: [null, null, 0.3407]
- seed: 3
  solver: {proxy: false, lr: 0.05838, dual_lr: 0.09682, rho: 0.1964}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.3619}
  errors: [null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.6356, dual_lr: 0.3026, rho: 1.493}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.3506}
  errors: [null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.01728, dual_lr: 0.009191, rho: 0.01668}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.3498}
  errors: [null, 0.3629, 0.3634]
- seed: 6
  solver: {proxy: true, lr: 0.0009349, dual_lr: 0.02733, rho: 1.555}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.3603}
  errors: [null, 0.3272, 0.3229]
- seed: 7
  solver: {proxy: true, lr: 0.3299, dual_lr: 0.0006891, rho: 20.51}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3287}
  errors: [null, 0.3391, null]
- seed: 8
  solver: {proxy: true, lr: 0.0008071, dual_lr: 0.8017, rho: 15.3}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.3401}
  errors: [null, 0.3715, 0.351]
- seed: 9
  solver: {proxy: true, lr: 0.0008428, dual_lr: 0.001404, rho: 0.002322}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.3449}
  errors: [null, 0.3369, null]
