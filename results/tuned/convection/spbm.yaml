format: 2
solver: {lr: 0.05446, gamma: 0.6365, kappa: 0.9568, min_multiplier: 1.583e-05}
provenance:
  study: b3c7cb54c85ebf0e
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
  solver: {lr: 0.04209, gamma: 0.7908, kappa: 0.9516, min_multiplier: 0.0008122}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.4941}
  errors: [null, null, null, null, null, 0.03626, null, null, null, 0.04422, null]
- seed: 1
  solver: {lr: 0.01313, gamma: 0.9287, kappa: 0.8975, min_multiplier: 0.009503}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.3472}
  errors: [null, null, null, null, null, null, 0.03887, null, null, 0.02814, null]
- seed: 2
  solver: {lr: 0.01874, gamma: 0.9022, kappa: 0.9019, min_multiplier: 1.786e-05}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.3782}
  errors: [null, null, null, null, null, null, 0.01524, null, null, null, null]
- seed: 3
  solver: {lr: 0.05446, gamma: 0.6365, kappa: 0.9568, min_multiplier: 1.583e-05}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3885}
  errors: [null, null, null, null, null, null, null, null, 0.03899, null, null]
- seed: 4
  solver: {lr: 0.05148, gamma: 0.8786, kappa: 0.8605, min_multiplier: 1.907e-05}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.5727}
  errors: [null, 0.04394, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02949, gamma: 0.2296, kappa: 0.852, min_multiplier: 0.6759}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.4738}
  errors: [null, null, null, null, null, null, null, null, 0.04395, null, null]
- seed: 6
  solver: {lr: 0.05339, gamma: 0.3228, kappa: 0.8539, min_multiplier: 0.0009557}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.3281}
  errors: [0.03222, null, null, null, 0.02168, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02888, gamma: 0.3197, kappa: 0.997, min_multiplier: 0.001366}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.3989}
  errors: [null, null, null, null, 0.0611, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.06128, gamma: 0.2661, kappa: 0.8874, min_multiplier: 2.01e-05}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.3967}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.03925]
- seed: 9
  solver: {lr: 0.02006, gamma: 0.9243, kappa: 0.8192, min_multiplier: 0.003946}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.346}
  errors: [null, null, null, null, null, null, 0.06426, null, null, null, null]
