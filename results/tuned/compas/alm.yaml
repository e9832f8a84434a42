format: 2
solver: {lr: 0.01271, dual_lr: 0.4738, rho: 20.44}
provenance:
  study: ffa2627dbc855fb0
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
  solver: {lr: 0.08487, dual_lr: 0.003596, rho: 6.786}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.3547}
  errors: [0.3942, 0.3305, 0.3294, 0.4093, 0.3483, null, 0.3305, null, 0.3288, null, null]
- seed: 1
  solver: {lr: 0.03985, dual_lr: 1.687, rho: 8.73}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.3506}
  errors: [null, null, 0.3261, 0.4087, 0.3321, 0.3283, 0.4066, null, 0.3272, 0.3283, null]
- seed: 2
  solver: {lr: 0.006278, dual_lr: 4.119, rho: 0.2049}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.3522}
  errors: [0.3386, null, 0.3283, 0.4163, 0.3261, 0.3278, null, null, 0.3353, null, 0.3321]
- seed: 3
  solver: {lr: 0.02652, dual_lr: 15.13, rho: 0.01555}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.3294, null, null, null, null, 0.4087, 0.3288, 0.3272, null, null]
- seed: 4
  solver: {lr: 0.2821, dual_lr: 0.007497, rho: 0.01661}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.353}
  errors: [0.3294, null, null, 0.4136, 0.3477, null, null, null, 0.3353, null, 0.3321]
- seed: 5
  solver: {lr: 0.008639, dual_lr: 10.35, rho: 7.909}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.3547}
  errors: [null, null, 0.4104, 0.3283, null, 0.3305, null, null, 0.3288, null, 0.4158]
- seed: 6
  solver: {lr: 0.05424, dual_lr: 2.138, rho: 3.529}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.3538}
  errors: [0.3326, 0.4114, 0.3396, null, null, null, 0.3871, 0.3278, 0.3305, 0.4222, 0.3337]
- seed: 7
  solver: {lr: 0.2548, dual_lr: 8.137, rho: 24.64}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.3563}
  errors: [0.3418, null, 0.331, 0.4206, 0.3261, 0.3299, 0.3261, null, 0.3261, null, null]
- seed: 8
  solver: {lr: 0.003837, dual_lr: 4.951, rho: 0.436}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: false, error: 0.3555}
  errors: [null, 0.3299, 0.4087, null, null, 0.3607, null, 0.3305, 0.3245, null, 0.4158]
- seed: 9
  solver: {lr: 0.01271, dual_lr: 0.4738, rho: 20.44}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.3538}
  errors: [0.331, null, 0.3278, 0.4168, 0.3251, 0.3288, null, null, 0.433, null, 0.3267]
