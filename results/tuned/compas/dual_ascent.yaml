format: 2
solver: {lr: 0.004301, dual_lr: 29.46}
provenance:
  study: bf3a8fa9cbe64a6a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003065, dual_lr: 13.42}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.353}
  errors: [0.4039, 0.3267, null, 0.3294, null, 0.3542, null, 0.4395, 0.4179, null, 0.3272]
- seed: 1
  solver: {lr: 0.009332, dual_lr: 1.553}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.3522}
  errors: [null, null, 0.4368, 0.4093, null, null, null, null, 0.3321, 0.3267, null]
- seed: 2
  solver: {lr: 0.01905, dual_lr: 1.963}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.353}
  errors: [0.3261, 0.3979, null, null, 0.3283, null, null, 0.3256, null, 0.4087, null]
- seed: 3
  solver: {lr: 0.0108, dual_lr: 10.28}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.3538}
  errors: [0.4325, 0.3261, null, null, null, null, 0.3261, 0.4195, 0.3861, null, 0.3607]
- seed: 4
  solver: {lr: 0.03682, dual_lr: 3.675}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.353}
  errors: [null, 0.3278, null, null, null, null, null, 0.3974, null, null, 0.3526]
- seed: 5
  solver: {lr: 0.008598, dual_lr: 14.68}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, null, 0.4195, 0.433, 0.3224, null, null, 0.3407, null, null]
- seed: 6
  solver: {lr: 0.004301, dual_lr: 29.46}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.3538}
  errors: [0.4347, null, 0.426, null, null, null, 0.331, 0.405, 0.3677, 0.3272, null]
- seed: 7
  solver: {lr: 0.01869, dual_lr: 20.32}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.353}
  errors: [null, 0.4055, 0.419, null, 0.3294, 0.4239, null, 0.3564, null, null, 0.3969]
- seed: 8
  solver: {lr: 0.01158, dual_lr: 4.097}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.3445, 0.4093, 0.3272, 0.3256, null, null, null, null, null, 0.4179]
- seed: 9
  solver: {lr: 0.02572, dual_lr: 4.56}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, 0.3245, 0.4087, null, 0.3256, null, null, 0.3396, null, null]
