format: 2
solver: {lr: 0.004309, gamma: 0.2536, kappa: 0.9257, min_multiplier: 0.8846}
provenance:
  study: 8e7627e0d7e17b67
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.004309, gamma: 0.2536, kappa: 0.9257, min_multiplier: 0.8846}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.3328}
  errors: [0.3321, null, 0.3445, null, null, null, null, 0.4071, null, 0.3305, null]
- seed: 1
  solver: {lr: 0.005209, gamma: 0.6151, kappa: 0.835, min_multiplier: 0.7587}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.3352}
  errors: [0.3467, null, null, 0.4158, null, 0.3288, null, 0.358, null, null, null]
- seed: 2
  solver: {lr: 0.4853, gamma: 0.6993, kappa: 0.9109, min_multiplier: 0.9803}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.3401}
  errors: [null, 0.3963, null, null, null, 0.412, 0.3288, null, null, 0.3407, null]
- seed: 3
  solver: {lr: 0.002261, gamma: 0.8827, kappa: 0.8772, min_multiplier: 0.5741}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.3377}
  errors: [0.331, 0.4033, null, null, null, 0.3499, 0.3548, null, null, 0.4195, null]
- seed: 4
  solver: {lr: 0.2644, gamma: 0.3344, kappa: 0.9606, min_multiplier: 1.33}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.3336}
  errors: [0.4001, null, null, null, 0.3952, null, 0.3272, 0.324, 0.4131, null, null]
- seed: 5
  solver: {lr: 0.0709, gamma: 0.2909, kappa: 0.9312, min_multiplier: 0.9171}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.3344}
  errors: [null, null, 0.3234, null, null, 0.3353, null, 0.4206, null, null, null]
- seed: 6
  solver: {lr: 0.008862, gamma: 0.1937, kappa: 0.9576, min_multiplier: 1.629}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.3425}
  errors: [0.4179, null, 0.344, null, null, 0.3299, 0.3359, null, 0.4087, 0.3288, null]
- seed: 7
  solver: {lr: 0.02679, gamma: 0.0493, kappa: 0.836, min_multiplier: 1.017}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.3344}
  errors: [null, null, null, null, 0.4217, null, 0.3305, null, null, 0.3261, null]
- seed: 8
  solver: {lr: 0.02885, gamma: 0.8528, kappa: 0.869, min_multiplier: 1.045}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.3352}
  errors: [0.4212, null, 0.345, null, 0.3342, null, null, null, 0.4017, 0.3326, null]
- seed: 9
  solver: {lr: 0.06189, gamma: 0.001503, kappa: 0.92, min_multiplier: 1.879}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.336}
  errors: [null, 0.344, 0.4195, null, 0.3288, null, null, null, 0.3391, null, 0.4082]
