format: 2
solver: {proxy: true, lr: 0.04733, constraint_lr: 0.00646, threshold: 0.001158}
provenance:
  study: 66d0d17c07b3fc07
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.0036, constraint_lr: 0.004403, threshold: 0.0003859}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.3799}
  errors: [null, 0.3817, null, null, null, 0.4056, null, 0.3464, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.003841, constraint_lr: 0.001017, threshold: 0.001}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.3924}
  errors: [null, 0.4367, 0.429, null, null, null, null, null, 0.3842, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.004344, constraint_lr: 0.009064, threshold: 0.04354}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.4392}
  errors: [0.3569, null, 0.3989, null, null, 0.4198, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.02117, constraint_lr: 0.005172, threshold: 3.862e-05}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.4392}
  errors: [null, 0.4035, null, 0.4246, null, 0.4005, 0.3806, null, 0.3915, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.3787, constraint_lr: 4.032, threshold: 0.0003931}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.4158}
  errors: [0.4249, null, null, 0.3752, null, null, null, 0.383, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.002636, constraint_lr: 0.001434, threshold: 1.022e-05}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.4212}
  errors: [0.4022, 0.4064, null, 0.4342, null, null, null, 0.402, null, 0.4046, null]
- seed: 6
  solver: {proxy: true, lr: 0.04733, constraint_lr: 0.00646, threshold: 0.001158}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.4252}
  errors: [null, null, null, null, 0.432, null, null, null, null, null, 0.3684]
- seed: 7
  solver: {proxy: true, lr: 0.06779, constraint_lr: 0.003102, threshold: 2.313e-06}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.4322}
  errors: [null, null, null, 0.3836, null, null, null, null, 0.3822, null, 0.4083]
- seed: 8
  solver: {proxy: true, lr: 0.375, constraint_lr: 0.06699, threshold: 0.09704}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.4395}
  errors: [null, null, null, 0.3869, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.178, constraint_lr: 0.03973, threshold: 0.04445}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 0.4392}
  errors: [0.3039, null, null, null, 0.3711, 0.3407, null, null, null, null, null]
