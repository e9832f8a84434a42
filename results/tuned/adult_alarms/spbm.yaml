format: 2
solver: {proxy: true, lr: 0.2189, gamma: 0.4647, kappa: 0.9296, min_multiplier: 9.512e-05}
provenance:
  study: 66f7bb871808a607
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.2743, gamma: 0.06262, kappa: 0.995, min_multiplier: 0.3493}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.4259}
  errors: [null, 0.4499, 0.6518, null, 0.7334, 0.4222, null, 0.906, 0.586, 0.8274, 0.6764]
- seed: 1
  solver: {proxy: true, lr: 0.2659, gamma: 0.6002, kappa: 0.8461, min_multiplier: 0.5352}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.4223}
  errors: [null, null, 0.5745, 0.4323, null, 0.4286, 0.6536, null, 0.6042, 0.5323, null]
- seed: 2
  solver: {proxy: true, lr: 0.2189, gamma: 0.4647, kappa: 0.9296, min_multiplier: 9.512e-05}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.4355}
  errors: [0.492, 0.5714, null, 0.4246, null, null, 0.457, 0.4276, null, 0.4241, null]
- seed: 3
  solver: {proxy: true, lr: 0.1318, gamma: 0.6505, kappa: 0.8912, min_multiplier: 1.919}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.4202}
  errors: [0.6134, null, null, 0.4439, 0.6591, null, 0.6395, null, null, 0.4243, null]
- seed: 4
  solver: {proxy: true, lr: 0.04382, gamma: 0.9063, kappa: 0.946, min_multiplier: 0.0001206}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.4285}
  errors: [0.4759, null, 0.4567, 0.6655, null, 0.9032, 0.7927, null, 0.4982, 0.6776, null]
- seed: 5
  solver: {proxy: true, lr: 0.04926, gamma: 0.2286, kappa: 0.8493, min_multiplier: 0.2273}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.4353}
  errors: [0.4766, null, 0.8758, 0.8067, null, 0.5504, 0.4802, null, 0.4252, 0.5717, 0.7594]
- seed: 6
  solver: {proxy: true, lr: 0.08728, gamma: 0.3384, kappa: 0.8609, min_multiplier: 2.54}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.4321}
  errors: [0.632, 0.9758, null, 0.4411, null, 0.9115, 0.6078, null, 0.8991, 0.4377, null]
- seed: 7
  solver: {proxy: true, lr: 0.042, gamma: 0.7527, kappa: 0.946, min_multiplier: 0.02178}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.4306}
  errors: [0.4392, 0.5834, null, 0.5403, 0.4341, null, 0.8348, 0.9174, null, 0.6845, 0.4454]
- seed: 8
  solver: {proxy: true, lr: 0.9687, gamma: 0.7764, kappa: 0.9324, min_multiplier: 0.006221}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.436}
  errors: [0.5039, 0.6299, 0.5034, 0.8528, 0.4484, null, null, 0.7481, 0.9264, 0.6174, 0.4593]
- seed: 9
  solver: {proxy: true, lr: 0.03636, gamma: 0.9298, kappa: 0.9115, min_multiplier: 0.001857}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.4275}
  errors: [null, 0.4321, 0.7148, null, 0.7311, 0.4352, null, 0.6446, 0.4743, null, 0.6756]
