format: 2
solver: {lr: 0.005701, steepness: 96.42, max_steepness: 136.2}
provenance:
  study: 09b76d7ca8193a60
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0867, steepness: 0.2322, max_steepness: 3.496}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 0.4097}
  errors: [0.4109, 0.4233, 0.3499, 0.4368, null, 0.433, 0.4039, 0.3504, 0.3693, null, 0.3521]
- seed: 1
  solver: {lr: 0.004731, steepness: 1.542, max_steepness: 3.755}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.4235}
  errors: [0.4093, 0.3693, 0.3288, 0.4239, 0.3974, null, 0.3656, 0.3305, 0.379, 0.4395, null]
- seed: 2
  solver: {lr: 0.001481, steepness: 0.06711, max_steepness: 97.73}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.4291}
  errors: [0.4163, 0.3963, 0.4087, 0.3623, 0.3564, null, 0.4039, null, 0.3499, 0.4293, 0.3963]
- seed: 3
  solver: {lr: 0.005701, steepness: 96.42, max_steepness: 136.2}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.3887}
  errors: [0.4363, 0.3785, 0.4104, null, null, 0.3585, 0.3607, 0.4163, null, 0.3445, 0.3904]
- seed: 4
  solver: {lr: 0.007434, steepness: 105.6, max_steepness: 2.962}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.3781}
  errors: [0.3931, null, null, 0.4363, 0.4044, null, 0.3256, null, 0.3774, 0.3494, 0.4017]
- seed: 5
  solver: {lr: 0.006488, steepness: 0.8214, max_steepness: 73.08}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.3976}
  errors: [0.3834, 0.4325, 0.3742, 0.3753, null, 0.3985, 0.3974, 0.3569, 0.4282, 0.4114, null]
- seed: 6
  solver: {lr: 0.009693, steepness: 24.7, max_steepness: 3.054}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: true, error: 0.4194}
  errors: [0.4357, null, 0.3542, 0.4363, 0.4066, null, null, 0.4033, 0.3494, 0.4384, 0.3272]
- seed: 7
  solver: {lr: 0.002784, steepness: 166.7, max_steepness: 44.69}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.4437}
  errors: [0.4066, null, 0.3488, null, 0.4006, null, 0.4158, 0.372, 0.4012, 0.433, 0.4298]
- seed: 8
  solver: {lr: 0.003778, steepness: 168.3, max_steepness: 38.29}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.4049}
  errors: [0.4201, 0.3893, 0.3828, null, 0.358, null, 0.4033, null, 0.4109, 0.3602, null]
- seed: 9
  solver: {lr: 0.001208, steepness: 2.626, max_steepness: 127.5}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.4267}
  errors: [null, 0.3704, null, 0.3925, 0.3758, null, 0.406, 0.4255, 0.4357, 0.351, null]
