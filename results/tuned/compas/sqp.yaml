format: 2
solver: {lr: 12.37, damping: 0.0001268}
provenance:
  study: b37d43a56fa5f060
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 300.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 20.34, damping: 0.0002142}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.3919}
  errors: [null, 0.4185, 0.3472, null, null, null, 0.4406, null, null, 0.4266, null]
- seed: 1
  solver: {lr: 17.8, damping: 1.075}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.4202}
  errors: [null, null, null, null, 0.4136, 0.3467, null, null, null, 0.3251, null]
- seed: 2
  solver: {lr: 18.54, damping: 0.0002502}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.4356}
  errors: [null, 0.4152, 0.4195, 0.4158, null, 0.4185, 0.3299, 0.4217, null, 0.4179, 0.3364]
- seed: 3
  solver: {lr: 12.37, damping: 0.0001268}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.4381}
  errors: [0.4168, 0.324, 0.4023, null, 0.4179, 0.3693, null, null, 0.4195, 0.3467, null]
- seed: 4
  solver: {lr: 71.9, damping: 0.003686}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.4073}
  errors: [null, 0.4152, null, 0.3375, null, 0.3283, null, null, null, 0.3359, null]
- seed: 5
  solver: {lr: 7.172, damping: 0.7028}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.4324}
  errors: [null, 0.4104, 0.3423, 0.4136, null, 0.4168, 0.344, 0.4131, null, 0.426, 0.3477]
- seed: 6
  solver: {lr: 5.041, damping: 9.752e-07}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.4073}
  errors: [null, 0.3337, null, 0.3494, null, 0.3305, 0.3515, 0.358, null, null, null]
- seed: 7
  solver: {lr: 16.28, damping: 3.462e-07}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.4291}
  errors: [0.4293, 0.3305, 0.412, null, 0.419, 0.3229, 0.4136, null, 0.4249, null, 0.4136]
- seed: 8
  solver: {lr: 7.789, damping: 9.895e-07}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.447}
  errors: [0.4163, 0.4271, 0.4298, 0.3348, 0.4168, 0.4271, 0.4158, 0.4336, 0.4352, 0.4271, 0.4179]
- seed: 9
  solver: {lr: 9.927, damping: 1.133e-05}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.4308}
  errors: [0.4163, null, null, 0.3353, 0.4136, 0.324, null, 0.3456, 0.4152, 0.3499, null]
