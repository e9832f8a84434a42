format: 2
solver: {lr: 0.7935, gamma: 0.3818, kappa: 0.8709, min_multiplier: 0.3722}
provenance:
  study: 562b6def492eceff
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  crowded_edges: ['the upper end of lr, 1']
studies:
- seed: 0
  solver: {lr: 0.7935, gamma: 0.3818, kappa: 0.8709, min_multiplier: 0.3722}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: -6.323}
  errors: [-8.388, null, -1.967, null, -1.065, null, -0.5005, null, null, null, -0.1627]
- seed: 1
  solver: {lr: 0.4846, gamma: 0.384, kappa: 0.8858, min_multiplier: 0.05482}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: -7.268}
  errors: [null, -4.511, null, -9.057, null, -0.9082, null, -8.662, null, -0.2232, null]
- seed: 2
  solver: {lr: 0.7013, gamma: 0.8878, kappa: 0.8049, min_multiplier: 0.0002823}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: -7.474}
  errors: [null, -1.041, -0.4177, -9.097, null, -0.715, null, -8.534, null, -8.362, null]
- seed: 3
  solver: {lr: 0.8252, gamma: 0.9525, kappa: 0.8408, min_multiplier: 0.02141}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: -6.941}
  errors: [-0.3614, null, -9.694, null, -0.3855, null, -8.543, null, -0.4338, null, -0.7745]
- seed: 4
  solver: {lr: 0.6544, gamma: 0.7582, kappa: 0.9222, min_multiplier: 8.786e-05}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: -6.601}
  errors: [-0.07527, -0.7623, -2.186, null, -8.5, null, -0.4888, null, -8.662, null, -6.424]
- seed: 5
  solver: {lr: 0.3902, gamma: 0.04485, kappa: 0.9729, min_multiplier: 0.2332}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: -6.972}
  errors: [null, -0.4339, null, -8.738, null, -0.6348, null, -8.216, null, -0.4591, -0.4221]
- seed: 6
  solver: {lr: 0.5653, gamma: 0.1058, kappa: 0.9148, min_multiplier: 0.01398}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: -7.434}
  errors: [-8.414, null, -0.4178, null, -8.159, null, -0.6935, null, -8.599, null, -0.1325]
- seed: 7
  solver: {lr: 0.3263, gamma: 0.6152, kappa: 0.8811, min_multiplier: 0.02034}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: -7.265}
  errors: [-8.553, null, -0.2325, null, -8.512, null, -0.6574, null, -0.02439, -0.4016, -0.5409]
- seed: 8
  solver: {lr: 0.6233, gamma: 0.2391, kappa: 0.8847, min_multiplier: 0.0008665}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: true, error: -5.393}
  errors: [-5.933, null, -8.684, null, -0.3586, null, -4.69, null, -0.4054, null, -8.377]
- seed: 9
  solver: {lr: 0.3751, gamma: 0.02678, kappa: 0.8319, min_multiplier: 0.05768}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: -7.114}
  errors: [-0.02198, null, -0.4369, null, -0.1126, null, -5.964, null, -8.396, null, -0.7734]
