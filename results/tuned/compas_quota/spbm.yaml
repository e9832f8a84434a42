format: 2
solver: {proxy: true, lr: 0.008456, gamma: 0.8184, kappa: 0.8882, min_multiplier: 0.003111}
provenance:
  study: c744b98e2897653c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.1208, gamma: 0.9784, kappa: 0.8728, min_multiplier: 0.03587}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.3377}
  errors: [null, null, 0.3445, null, null, null, null, null, 0.3413, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.1438, gamma: 0.4585, kappa: 0.9058, min_multiplier: 0.00395}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.3166}
  errors: [null, null, null, null, 0.3488, null, 0.3618, null, null, null, 0.3413]
- seed: 2
  solver: {proxy: true, lr: 0.1912, gamma: 0.3727, kappa: 0.9786, min_multiplier: 0.2011}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.3279}
  errors: [null, null, 0.345, null, 0.3494, null, null, null, 0.3461, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.3813, gamma: 0.794, kappa: 0.8102, min_multiplier: 0.002107}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.3304}
  errors: [null, 0.4098, null, null, null, 0.3418, null, null, null, 0.3742, null]
- seed: 4
  solver: {proxy: true, lr: 0.008456, gamma: 0.8184, kappa: 0.8882, min_multiplier: 0.003111}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.3255}
  errors: [null, 0.3326, null, null, null, 0.3402, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.3556, gamma: 0.338, kappa: 0.9227, min_multiplier: 0.0009127}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3287}
  errors: [null, null, null, null, null, null, null, null, 0.3548, null, 0.3477]
- seed: 6
  solver: {proxy: true, lr: 0.03777, gamma: 0.5935, kappa: 0.9474, min_multiplier: 8.425e-05}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.3377}
  errors: [null, 0.3207, null, null, null, null, null, null, null, 0.338, null]
- seed: 7
  solver: {proxy: true, lr: 0.3142, gamma: 0.8972, kappa: 0.8493, min_multiplier: 1.082}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3312}
  errors: [null, null, null, 0.324, null, null, null, 0.3267, null, 0.3315, null]
- seed: 8
  solver: {proxy: true, lr: 0.07405, gamma: 0.5112, kappa: 0.9716, min_multiplier: 0.001329}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.3231}
  errors: [null, null, 0.3531, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.1216, gamma: 0.4193, kappa: 0.939, min_multiplier: 0.0005612}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.3045}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
