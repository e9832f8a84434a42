format: 2
solver: {lr: 0.02347, dual_lr: 25.58, rho: 0.002345}
provenance:
  study: 06fc14e15286d25a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01724, dual_lr: 10.26, rho: 2.068}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.353}
  errors: [null, 0.3283, null, 0.4114, 0.419, null, null, 0.3337, 0.4055, null, 0.3272]
- seed: 1
  solver: {lr: 0.02347, dual_lr: 25.58, rho: 0.002345}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.353}
  errors: [null, 0.4093, null, null, 0.3272, 0.4082, null, null, 0.3958, null, 0.3267]
- seed: 2
  solver: {lr: 0.0183, dual_lr: 2.058, rho: 0.007536}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.353}
  errors: [0.4158, null, null, 0.4276, 0.4152, 0.3283, null, null, 0.4125, null, null]
- seed: 3
  solver: {lr: 0.008847, dual_lr: 9.863, rho: 0.03809}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.3288, null, 0.3288, 0.4125, null, null, 0.3261, 0.3688, null, 0.3256]
- seed: 4
  solver: {lr: 0.01433, dual_lr: 12.92, rho: 0.3082}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.3482}
  errors: [0.4309, null, null, null, 0.3202, 0.4174, null, null, null, null, 0.4104]
- seed: 5
  solver: {lr: 0.2986, dual_lr: 7.622, rho: 0.01539}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.3522}
  errors: [null, null, 0.3904, null, null, 0.3256, 0.4087, null, 0.3224, null, null]
- seed: 6
  solver: {lr: 0.81, dual_lr: 5.385, rho: 0.04456}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.353}
  errors: [0.4357, 0.3288, null, 0.4131, 0.3288, null, null, 0.4066, null, null, 0.3958]
- seed: 7
  solver: {lr: 0.0004723, dual_lr: 3.851, rho: 10.74}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.353}
  errors: [null, null, 0.4206, null, null, null, 0.4174, 0.4098, null, null, 0.4087]
- seed: 8
  solver: {lr: 0.07275, dual_lr: 10.3, rho: 0.2067}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.353}
  errors: [0.4239, null, null, 0.3315, 0.4082, null, null, null, 0.4087, 0.3251, null]
- seed: 9
  solver: {lr: 0.0004727, dual_lr: 0.0009522, rho: 14.83}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.353}
  errors: [null, 0.4023, 0.4131, null, null, null, 0.3974, null, null, null, 0.4174]
