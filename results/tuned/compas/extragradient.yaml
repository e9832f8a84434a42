format: 2
solver: {lr: 0.00963, dual_lr: 7.198}
provenance:
  study: 502bf6286a8001a4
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
  solver: {lr: 0.04877, dual_lr: 15.47}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.4136, 0.4136, null, null, 0.4395, 0.405, 0.3283, null, null, null]
- seed: 1
  solver: {lr: 0.00963, dual_lr: 7.198}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.353}
  errors: [0.4071, null, null, null, 0.4212, 0.3251, null, null, 0.4087, null, null]
- seed: 2
  solver: {lr: 0.03585, dual_lr: 6.073}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.3555}
  errors: [null, null, 0.4082, 0.3267, null, null, 0.4044, 0.3332, null, null, 0.4093]
- seed: 3
  solver: {lr: 0.08433, dual_lr: 0.05829}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.353}
  errors: [null, null, 0.4039, 0.3288, null, null, 0.4082, 0.3283, null, null, 0.3979]
- seed: 4
  solver: {lr: 0.01684, dual_lr: 9.665}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.3538}
  errors: [0.4168, null, null, null, 0.3969, 0.3267, null, null, 0.4033, null, null]
- seed: 5
  solver: {lr: 0.00742, dual_lr: 4.687}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.353}
  errors: [0.331, 0.3969, null, null, 0.3337, 0.4158, null, 0.3245, null, 0.4098, 0.3256]
- seed: 6
  solver: {lr: 0.05636, dual_lr: 2.607}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.353}
  errors: [0.3261, 0.419, null, null, null, 0.399, 0.3261, null, null, 0.4023, null]
- seed: 7
  solver: {lr: 0.06763, dual_lr: 7.304}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3538}
  errors: [null, 0.3342, null, 0.338, 0.3974, null, null, 0.3261, 0.4179, null, null]
- seed: 8
  solver: {lr: 0.0002163, dual_lr: 1.495}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.3522}
  errors: [null, 0.4093, null, null, null, 0.4098, null, null, null, 0.4082, null]
- seed: 9
  solver: {lr: 0.02528, dual_lr: 2.403}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, 0.4147, null, null, 0.4266, 0.4082, 0.3245, null, null, 0.4217]
