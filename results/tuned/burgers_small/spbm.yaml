format: 2
solver: {lr: 0.121, gamma: 0.3302, kappa: 0.856, min_multiplier: 0.1687}
provenance:
  study: 0c24383eca1c10fc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.146, gamma: 0.5837, kappa: 0.9054, min_multiplier: 0.0001126}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.4754}
  errors: [null, 0.3725, 0.2909, 0.5786, 0.2981, 0.4707, 0.3382, null, null, null, 0.3275]
- seed: 1
  solver: {lr: 0.1196, gamma: 0.06706, kappa: 0.9269, min_multiplier: 0.0504}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.4115}
  errors: [0.3108, null, null, 0.3442, 0.3028, null, null, null, 0.3109, null, null]
- seed: 2
  solver: {lr: 0.1151, gamma: 0.5661, kappa: 0.9152, min_multiplier: 0.1486}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.4653}
  errors: [null, 0.3182, 0.3072, null, 1.058, 0.3738, 0.3363, null, null, null, 0.4222]
- seed: 3
  solver: {lr: 0.0931, gamma: 0.3189, kappa: 0.9794, min_multiplier: 0.01012}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.4613}
  errors: [0.3074, null, null, 0.3773, 0.3366, null, 0.407, 0.3786, 0.2931, null, null]
- seed: 4
  solver: {lr: 0.1228, gamma: 0.3157, kappa: 0.9164, min_multiplier: 1.537}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.4735}
  errors: [0.3266, null, null, 0.4234, 0.3688, null, 0.2748, null, 0.3442, null, null]
- seed: 5
  solver: {lr: 0.121, gamma: 0.3302, kappa: 0.856, min_multiplier: 0.1687}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.5016}
  errors: [0.3357, null, 0.4649, 0.4221, 0.3614, null, 0.2913, null, 0.3444, null, null]
- seed: 6
  solver: {lr: 0.1468, gamma: 0.4161, kappa: 0.854, min_multiplier: 0.1037}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.4488}
  errors: [null, 0.3797, 0.2988, null, 0.2779, null, 0.349, null, null, 0.3567, 0.2899]
- seed: 7
  solver: {lr: 0.096, gamma: 0.3464, kappa: 0.9936, min_multiplier: 0.03923}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.4674}
  errors: [0.4343, 0.531, null, 0.3269, 0.3985, null, null, 0.3508, null, 0.3294, null]
- seed: 8
  solver: {lr: 0.2294, gamma: 0.2221, kappa: 0.9684, min_multiplier: 0.003196}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.501}
  errors: [0.3474, null, null, 0.3227, 0.3929, 0.2837, null, 0.3478, 0.3968, 0.5574, null]
- seed: 9
  solver: {lr: 0.13, gamma: 0.2324, kappa: 0.8669, min_multiplier: 0.003932}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.4404}
  errors: [null, 0.327, null, 0.3676, 0.487, null, null, 0.3178, 0.4155, null, null]
