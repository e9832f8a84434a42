format: 2
solver: {lr: 0.1161, dual_lr: 25.39, rho: 1.514}
provenance:
  study: a3255b50ec452a7e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 1.145, dual_lr: 0.001259, rho: 14.04}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.3393}
  errors: [0.3834, 0.3207, 0.4044, null, null, null, 0.4228, null, null, 0.3375, 0.4098]
- seed: 1
  solver: {lr: 0.6641, dual_lr: 0.19, rho: 36.49}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.3377}
  errors: [null, null, 0.4147, 0.4206, 0.338, 0.3925, null, 0.4104, 0.3688, null, null]
- seed: 2
  solver: {lr: 0.1161, dual_lr: 25.39, rho: 1.514}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.3401}
  errors: [0.4163, null, 0.4093, null, 0.4228, 0.3634, null, null, 0.4228, 0.3278, null]
- seed: 3
  solver: {lr: 0.0005106, dual_lr: 0.001974, rho: 0.009296}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3393}
  errors: [null, 0.4158, null, 0.4087, 0.331, null, null, 0.4201, null, null, 0.4217]
- seed: 4
  solver: {lr: 0.8633, dual_lr: 0.1225, rho: 30.2}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.3377}
  errors: [0.4033, 0.3272, 0.4168, null, 0.4071, 0.3256, 0.4044, 0.4044, null, null, 0.4136]
- seed: 5
  solver: {lr: 0.001987, dual_lr: 0.0002112, rho: 21.23}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.3385}
  errors: [0.406, null, null, 0.4006, 0.4293, null, null, 0.4266, 0.3396, null, 0.3828]
- seed: 6
  solver: {lr: 2.066, dual_lr: 1.982, rho: 0.00158}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.3393}
  errors: [null, 0.4028, null, 0.4255, null, 0.3612, 0.3261, null, null, 0.4206, 0.3294]
- seed: 7
  solver: {lr: 0.1739, dual_lr: 24.3, rho: 0.2803}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.3449}
  errors: [0.3429, 0.3866, null, 0.3688, null, 0.4104, 0.3245, null, null, 0.4276, null]
- seed: 8
  solver: {lr: 0.0009472, dual_lr: 0.3296, rho: 0.05765}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.3401}
  errors: [null, null, 0.4147, null, null, null, 0.4212, 0.3294, 0.4055, null, 0.4087]
- seed: 9
  solver: {lr: 1.636, dual_lr: 8.25, rho: 0.07401}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.3385}
  errors: [null, 0.4109, 0.344, 0.3699, null, 0.4163, null, null, 0.365, null, null]
