format: 2
solver: {proxy: true, lr: 0.8082, dual_lr: 0.01783, rho: 0.2013}
provenance:
  study: 5cfeb39a6229f21e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2583, dual_lr: 0.03393, rho: 0.5904}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.313}
  errors: [null, 0.3345, null, null, null, null, 0.3045, 0.3245, 0.3997, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.03052, dual_lr: 0.01273, rho: 0.003753}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.4253}
  errors: [null, null, 0.3199, 0.4308, 0.4099, null, null, 0.411, null, null, 0.4234]
- seed: 2
  solver: {proxy: true, lr: 0.004634, dual_lr: 0.04424, rho: 3.928}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.3364}
  errors: [null, null, 0.3449, null, null, null, null, null, 0.4103, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.5825, dual_lr: 0.1348, rho: 0.7827}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: 0.4284}
  errors: [null, null, 0.3258, null, 0.3973, null, null, 0.364, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.8082, dual_lr: 0.01783, rho: 0.2013}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 0.352}
  errors: [null, null, null, null, 0.3449, null, null, null, 0.3978, 0.3428, null]
- seed: 5
  solver: {proxy: false, lr: 0.002281, dual_lr: 0.02591, rho: 2.039}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3303}
  errors: [null, 0.2946, null, null, 0.4185, 0.3568, 0.3168, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.02014, dual_lr: 0.2002, rho: 0.8849}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.4271}
  errors: [null, 0.3435, 0.3774, null, 0.4145, null, null, 0.4132, null, 0.4184, null]
- seed: 7
  solver: {proxy: false, lr: 1.133, dual_lr: 0.02062, rho: 0.01118}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: true, error: 0.3507}
  errors: [null, null, 0.4033, null, null, null, null, 0.2969, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.001455, dual_lr: 0.01528, rho: 0.09159}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.2855}
  errors: [0.3918, null, null, null, null, null, null, null, null, 0.302, null]
- seed: 9
  solver: {proxy: false, lr: 0.001421, dual_lr: 0.03699, rho: 0.2445}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 0.3332}
  errors: [null, null, 0.3974, 0.3634, null, 0.3915, 0.3871, null, null, null, 0.4078]
