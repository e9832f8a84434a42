format: 2
solver: {lr: 0.4226, constraint_lr: 0.5288, threshold: 0.02953}
provenance:
  study: d5a0791512189256
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 5.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05321, constraint_lr: 0.08144, threshold: 0.0003675}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.4105}
  errors: [null, 0.4152, 0.4325, null, null, 0.4039, 0.4082, 0.399, null, null, null]
- seed: 1
  solver: {lr: 0.1186, constraint_lr: 0.07519, threshold: 0.0003282}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.4097}
  errors: [0.4158, null, null, 0.4028, 0.4077, 0.4023, null, null, 0.4212, null, 0.4055]
- seed: 2
  solver: {lr: 0.1573, constraint_lr: 0.08789, threshold: 0.0002271}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.3984}
  errors: [null, null, 0.4255, 0.4401, null, null, 0.3979, 0.3996, null, null, 0.4033]
- seed: 3
  solver: {lr: 0.1013, constraint_lr: 0.05067, threshold: 0.0001301}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.3935}
  errors: [null, 0.405, 0.4347, null, null, null, 0.3925, 0.4114, null, 0.4158, null]
- seed: 4
  solver: {lr: 0.07402, constraint_lr: 0.01471, threshold: 0.0004035}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: 0.4186}
  errors: [0.4071, null, null, 0.4314, 0.4098, 0.4082, null, null, 0.4125, null, null]
- seed: 5
  solver: {lr: 0.3243, constraint_lr: 0.09668, threshold: 0.0002825}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 0.404}
  errors: [null, 0.419, 0.3369, null, null, 0.4082, null, 0.4044, null, null, null]
- seed: 6
  solver: {lr: 0.3848, constraint_lr: 0.1603, threshold: 0.003565}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.4146}
  errors: [null, null, null, 0.4141, null, null, 0.406, null, 0.3888, 0.3904, null]
- seed: 7
  solver: {lr: 0.2522, constraint_lr: 0.3973, threshold: 0.001342}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.4162}
  errors: [0.3467, 0.4168, 0.4185, null, null, 0.4136, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.7256, constraint_lr: 0.04599, threshold: 0.0009348}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.4016}
  errors: [null, null, null, 0.3844, null, 0.4093, 0.3763, null, null, 0.3979, 0.4098]
- seed: 9
  solver: {lr: 0.4226, constraint_lr: 0.5288, threshold: 0.02953}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.4073}
  errors: [null, 0.4023, null, null, 0.4239, null, 0.3418, null, null, 0.4212, null]
