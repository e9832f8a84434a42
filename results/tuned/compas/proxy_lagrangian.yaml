format: 2
solver: {lr: 0.01964, dual_lr: 35.66}
provenance:
  study: 96fc3885d51983bc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.008131, dual_lr: 0.2429}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3514}
  errors: [null, null, 0.3942, null, 0.3261, 0.344, null, null, 0.3299, null, 0.4039]
- seed: 1
  solver: {lr: 0.04068, dual_lr: 0.2452}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.3474}
  errors: [0.3958, null, 0.3305, 0.3278, null, 0.3272, 0.3283, null, 0.3548, 0.3261, null]
- seed: 2
  solver: {lr: 0.04156, dual_lr: 0.2382}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.3522}
  errors: [0.4006, null, 0.3359, 0.3445, 0.4077, 0.3251, 0.3272, null, 0.4212, 0.3315, null]
- seed: 3
  solver: {lr: 0.009827, dual_lr: 45.98}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.3522}
  errors: [0.3418, 0.3267, null, 0.3364, 0.3947, null, null, 0.365, null, 0.3256, 0.3261]
- seed: 4
  solver: {lr: 0.04362, dual_lr: 30.7}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.349}
  errors: [0.3526, 0.3245, null, null, 0.3979, null, 0.3315, 0.3369, null, 0.4158, 0.3261]
- seed: 5
  solver: {lr: 0.01964, dual_lr: 35.66}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.3466}
  errors: [null, null, 0.3267, 0.3645, null, 0.3288, 0.3272, null, 0.3348, null, null]
- seed: 6
  solver: {lr: 0.002915, dual_lr: 11.99}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3522}
  errors: [0.3936, 0.3267, null, null, null, null, 0.3267, null, 0.4163, 0.3267, 0.3321]
- seed: 7
  solver: {lr: 0.005003, dual_lr: 6.248}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.349}
  errors: [0.3278, null, 0.3407, 0.4109, null, 0.3326, 0.4222, null, 0.3256, 0.3337, 0.4104]
- seed: 8
  solver: {lr: 0.01875, dual_lr: 11.81}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.3474}
  errors: [null, 0.3472, null, 0.3229, 0.3251, 0.4158, 0.3267, 0.3305, null, null, null]
- seed: 9
  solver: {lr: 0.00903, dual_lr: 0.3903}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.3522}
  errors: [0.3947, null, 0.345, 0.3256, null, 0.3817, null, null, 0.3261, 0.3623, null]
