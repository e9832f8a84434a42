format: 2
solver: {lr: 0.1609, gamma: 0.2546, kappa: 0.9793, min_multiplier: 0.002013}
provenance:
  study: 8aba622a57a0e80b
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08119, gamma: 0.5582, kappa: 0.904, min_multiplier: 0.0002326}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: true, error: 0.2924}
  errors: [null, 0.2979, 0.1946]
- seed: 1
  solver: {lr: 0.04688, gamma: 0.9196, kappa: 0.9898, min_multiplier: 4.568e-05}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 0.2831}
  errors: [0.4814, 0.3749, null]
- seed: 2
  solver: {lr: 0.102, gamma: 0.655, kappa: 0.8978, min_multiplier: 0.948}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.3005}
  errors: [null, 0.3059, 0.2116]
- seed: 3
  solver: {lr: 0.04795, gamma: 0.3795, kappa: 0.8273, min_multiplier: 0.6097}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 0.2959}
  errors: [0.2358, 0.4609, null]
- seed: 4
  solver: {lr: 0.1124, gamma: 0.04026, kappa: 0.87, min_multiplier: 0.437}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2947}
  errors: [0.2487, 0.5262, null]
- seed: 5
  solver: {lr: 0.0878, gamma: 0.1993, kappa: 0.9512, min_multiplier: 0.0009291}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.304}
  errors: [0.2214, 0.3728, 0.4314]
- seed: 6
  solver: {lr: 0.05304, gamma: 0.3324, kappa: 0.9278, min_multiplier: 8.412e-05}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.2957}
  errors: [null, 0.3105, 0.1638]
- seed: 7
  solver: {lr: 0.2033, gamma: 0.8671, kappa: 0.954, min_multiplier: 8.479}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.299}
  errors: [0.3314, 0.2266, 0.6114]
- seed: 8
  solver: {lr: 0.03057, gamma: 0.4809, kappa: 0.9434, min_multiplier: 0.7254}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.3036}
  errors: [0.2776, null, 0.3671]
- seed: 9
  solver: {lr: 0.1609, gamma: 0.2546, kappa: 0.9793, min_multiplier: 0.002013}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.2994}
  errors: [0.3935, 0.1728, 0.4198]
