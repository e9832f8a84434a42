format: 2
solver: {lr: 0.006441, dual_lr: 6.578}
provenance:
  study: 869fd635375131a7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03885, dual_lr: 4.369}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, null, null, 0.3315, null, 0.4087, 0.3245, null, null, null]
- seed: 1
  solver: {lr: 0.05512, dual_lr: 3.062}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.353}
  errors: [0.406, null, null, null, 0.4195, 0.3315, null, null, 0.4023, null, null]
- seed: 2
  solver: {lr: 0.05762, dual_lr: 3.986}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.3555}
  errors: [null, 0.3364, 0.4082, 0.3299, null, null, 0.4212, 0.3261, null, null, 0.406]
- seed: 3
  solver: {lr: 0.03379, dual_lr: 3.331}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.353}
  errors: [null, null, 0.4093, 0.3321, null, null, null, null, null, null, 0.4033]
- seed: 4
  solver: {lr: 0.007418, dual_lr: 3.731}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.3538}
  errors: [0.4158, null, null, null, 0.3974, 0.3278, null, 0.3251, null, null, null]
- seed: 5
  solver: {lr: 0.009477, dual_lr: 8.047}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.353}
  errors: [0.3299, 0.4039, 0.3434, null, 0.4379, 0.4071, null, 0.3261, null, 0.4217, 0.3477]
- seed: 6
  solver: {lr: 0.1636, dual_lr: 2.607}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.353}
  errors: [0.3283, 0.4147, 0.3785, null, null, 0.405, 0.3369, null, 0.4228, null, 0.3472]
- seed: 7
  solver: {lr: 0.2032, dual_lr: 7.304}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, null, 0.3737, 0.4136, null, null, 0.3364, 0.4131, null, null]
- seed: 8
  solver: {lr: 0.006441, dual_lr: 6.578}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.3522}
  errors: [0.3332, 0.4055, null, 0.3283, 0.4131, 0.4006, null, null, null, 0.4082, null]
- seed: 9
  solver: {lr: 0.04831, dual_lr: 0.2086}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.4341, null, null, 0.3272, 0.432, 0.4077, 0.3267, 0.331, null, 0.4195]
