format: 2
solver: {lr: 0.08025, gamma: 0.731, kappa: 0.9842, min_multiplier: 2.328}
provenance:
  study: b0111dc1b2283100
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
  solver: {lr: 0.006178, gamma: 0.1308, kappa: 0.9576, min_multiplier: 4.22}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.05054}
  errors: [null, null, null, null, null, null, 1.5, null, null, null, null]
- seed: 1
  solver: {lr: 0.1046, gamma: 0.1309, kappa: 0.8998, min_multiplier: 5.81}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.05224}
  errors: [0.02841, null, null, null, 0.5192, null, null, 0.001448, null, null, null]
- seed: 2
  solver: {lr: 0.05363, gamma: 0.4042, kappa: 0.9437, min_multiplier: 1.835}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.05289}
  errors: [null, null, null, null, 0.1015, null, 0.9069, null, null, null, null]
- seed: 3
  solver: {lr: 0.4013, gamma: 0.6572, kappa: 0.8785, min_multiplier: 1.175}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.05243}
  errors: [null, null, null, null, null, null, null, 0.6067, null, null, null]
- seed: 4
  solver: {lr: 0.8425, gamma: 0.3773, kappa: 0.9017, min_multiplier: 1.321}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.05342}
  errors: [null, null, null, null, null, null, 1.923, 0.001226, null, null, null]
- seed: 5
  solver: {lr: 0.1577, gamma: 0.797, kappa: 0.8811, min_multiplier: 0.7761}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.05186}
  errors: [null, null, null, null, null, null, 0.1113, null, 0.7845, null, null]
- seed: 6
  solver: {lr: 0.1839, gamma: 0.4554, kappa: 0.8698, min_multiplier: 7.309}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.05184}
  errors: [1.918, null, null, null, null, null, 0.4786, null, null, null, null]
- seed: 7
  solver: {lr: 0.07778, gamma: 0.8654, kappa: 0.8627, min_multiplier: 1.65}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.05442}
  errors: [null, null, null, null, null, null, 0.06542, null, null, 5.564, null]
- seed: 8
  solver: {lr: 0.08025, gamma: 0.731, kappa: 0.9842, min_multiplier: 2.328}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.08194}
  errors: [0.604, 97.99, null, null, null, null, null, 4.216, null, null, null]
- seed: 9
  solver: {lr: 0.03087, gamma: 0.7536, kappa: 0.9779, min_multiplier: 0.2665}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.08141}
  errors: [null, null, 3.164, null, null, null, null, null, null, 0.8173, null]
