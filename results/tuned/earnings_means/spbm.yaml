format: 2
solver: {lr: 0.00411, gamma: 0.5167, kappa: 0.9261, min_multiplier: 0.01055}
provenance:
  study: fb31749e3807f3a5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.003501, gamma: 0.6917, kappa: 0.9177, min_multiplier: 0.02514}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 8.904}
  errors: [null, null, null, 9.389, null, 9.09, null, null, null, null, 9.617]
- seed: 1
  solver: {lr: 0.005853, gamma: 0.7208, kappa: 0.993, min_multiplier: 0.0563}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 8.891}
  errors: [9.068, null, null, null, null, null, 9.386, null, null, null, null]
- seed: 2
  solver: {lr: 0.1406, gamma: 0.516, kappa: 0.9682, min_multiplier: 2.125e-05}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 8.792}
  errors: [null, 8.961, null, 8.933, null, null, 9.396, null, null, 8.917, null]
- seed: 3
  solver: {lr: 0.01281, gamma: 0.04235, kappa: 0.9303, min_multiplier: 0.0386}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 8.772}
  errors: [null, null, null, null, 9.986, 9.386, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1799, gamma: 0.4563, kappa: 0.8782, min_multiplier: 3.687e-05}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 8.884}
  errors: [null, 8.895, null, 9.27, null, null, null, 8.877, null, 9.835, 9.271]
- seed: 5
  solver: {lr: 0.1277, gamma: 0.288, kappa: 0.8739, min_multiplier: 0.001532}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 8.858}
  errors: [null, 9.755, 8.793, 8.879, 8.813, 9.668, 8.835, null, 8.935, null, 8.812]
- seed: 6
  solver: {lr: 0.01786, gamma: 0.56, kappa: 0.9713, min_multiplier: 0.0533}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 8.83}
  errors: [null, null, 9.93, null, null, null, null, null, null, null, 8.913]
- seed: 7
  solver: {lr: 0.3193, gamma: 0.3727, kappa: 0.866, min_multiplier: 0.01674}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 8.844}
  errors: [null, null, null, 9.431, null, null, 8.94, null, null, null, null]
- seed: 8
  solver: {lr: 0.007738, gamma: 0.9556, kappa: 0.9143, min_multiplier: 0.00622}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 8.736}
  errors: [8.964, null, null, null, 8.904, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.00411, gamma: 0.5167, kappa: 0.9261, min_multiplier: 0.01055}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 8.816}
  errors: [null, 8.846, null, null, 9.099, null, null, null, 8.89, null, null]
