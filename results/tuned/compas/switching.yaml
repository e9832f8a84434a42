format: 2
solver: {lr: 0.6687, constraint_lr: 0.1032, threshold: 0.0009784}
provenance:
  study: 5737a0ddbe1eff4e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.6687, constraint_lr: 0.1032, threshold: 0.0009784}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.4105}
  errors: [null, 0.4109, 0.4093, null, null, 0.4039, 0.3467, 0.399, null, null, null]
- seed: 1
  solver: {lr: 0.07749, constraint_lr: 0.1103, threshold: 0.0002173}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.4097}
  errors: [0.4158, null, null, 0.4028, 0.4077, 0.3855, null, null, 0.4212, null, 0.3985]
- seed: 2
  solver: {lr: 0.3361, constraint_lr: 0.06349, threshold: 0.008807}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.3984}
  errors: [0.4206, null, 0.4125, 0.3774, null, null, 0.3979, 0.405, null, null, 0.4033]
- seed: 3
  solver: {lr: 0.4295, constraint_lr: 0.05772, threshold: 0.0006338}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.3935}
  errors: [null, 0.4023, 0.3618, null, null, null, 0.4287, 0.4136, null, 0.4158, null]
- seed: 4
  solver: {lr: 0.2156, constraint_lr: 0.2776, threshold: 0.04221}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.4186}
  errors: [0.3456, null, null, 0.378, 0.4044, 0.4082, null, null, 0.4044, null, null]
- seed: 5
  solver: {lr: 0.06202, constraint_lr: 0.1215, threshold: 0.0003931}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 0.404}
  errors: [null, 0.4114, 0.4098, null, null, 0.4082, null, 0.4066, null, null, null]
- seed: 6
  solver: {lr: 0.2342, constraint_lr: 0.1664, threshold: 0.0008636}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: true, error: 0.4146}
  errors: [null, null, null, 0.4141, 0.4093, null, 0.4039, null, 0.3299, 0.4028, null]
- seed: 7
  solver: {lr: 0.2596, constraint_lr: 0.3759, threshold: 0.02406}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.4162}
  errors: [0.3769, 0.4168, 0.3488, null, null, 0.4136, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09575, constraint_lr: 0.09017, threshold: 0.000253}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.4016}
  errors: [null, null, null, 0.3823, 0.4033, 0.4093, 0.3839, null, null, 0.3979, null]
- seed: 9
  solver: {lr: 0.1124, constraint_lr: 0.05368, threshold: 0.0003689}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.4073}
  errors: [null, 0.4087, null, null, 0.4266, null, 0.3402, null, null, 0.4212, null]
