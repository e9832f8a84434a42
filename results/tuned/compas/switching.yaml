format: 2
solver: {lr: 0.3096, constraint_lr: 0.07474, threshold: 2.869e-06}
provenance:
  study: b02bb1556301fa3f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.6794, constraint_lr: 0.04032, threshold: 6.457e-06}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.4105}
  errors: [null, 0.4201, 0.3315, null, 0.4017, 0.4039, 0.4374, 0.3974, 0.3704, null, null]
- seed: 1
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.4097}
  errors: [0.4158, null, null, 0.4028, 0.4077, 0.4336, null, null, 0.4212, 0.4206, 0.4163]
- seed: 2
  solver: {lr: 0.02904, constraint_lr: 0.2545, threshold: 0.02071}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.3984}
  errors: [null, null, null, 0.4244, null, null, 0.3979, 0.3996, 0.3688, null, 0.4033]
- seed: 3
  solver: {lr: 0.5012, constraint_lr: 0.7393, threshold: 6.689e-05}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.3935}
  errors: [0.3801, 0.4109, 0.4314, null, null, null, 0.3688, 0.4044, null, 0.4158, null]
- seed: 4
  solver: {lr: 0.1402, constraint_lr: 0.2689, threshold: 0.0007449}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.4186}
  errors: [null, null, null, null, 0.4174, 0.4082, null, null, 0.372, null, null]
- seed: 5
  solver: {lr: 0.1016, constraint_lr: 0.04236, threshold: 0.0001316}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.404}
  errors: [null, 0.4077, 0.4141, null, 0.3785, 0.4082, null, null, null, 0.4017, 0.4082]
- seed: 6
  solver: {lr: 0.04748, constraint_lr: 0.05367, threshold: 0.0003801}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 0.4146}
  errors: [null, null, null, 0.4141, 0.4109, null, 0.3974, 0.4341, 0.4152, 0.3936, null]
- seed: 7
  solver: {lr: 0.1076, constraint_lr: 0.02364, threshold: 1.298e-05}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.4162}
  errors: [0.3871, 0.4195, 0.4363, null, 0.4152, 0.4136, 0.4147, 0.3996, null, null, null]
- seed: 8
  solver: {lr: 0.3096, constraint_lr: 0.07474, threshold: 2.869e-06}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.4016}
  errors: [null, null, null, 0.4298, null, 0.4093, 0.3283, null, null, 0.4109, 0.3548]
- seed: 9
  solver: {lr: 0.08466, constraint_lr: 0.1356, threshold: 0.008641}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.4073}
  errors: [null, 0.4023, null, null, null, null, 0.4249, null, 0.3634, 0.4212, null]
