format: 2
solver: {lr: 0.02915, gamma: 0.02583, kappa: 0.9189, min_multiplier: 0.1704}
provenance:
  study: 0a138ee7a42c631d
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
  solver: {lr: 0.02996, gamma: 0.5594, kappa: 0.8732, min_multiplier: 0.0002612}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.8552}
  errors: [0.039, null, 0.03621, null, null, null, null, null, null, null, 0.02507]
- seed: 1
  solver: {lr: 0.05194, gamma: 0.5867, kappa: 0.8493, min_multiplier: 0.0001016}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.805}
  errors: [null, null, null, null, null, 0.02786, null, null, null, 0.03621, null]
- seed: 2
  solver: {lr: 0.04771, gamma: 0.3778, kappa: 0.9994, min_multiplier: 3.052}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.6936}
  errors: [null, null, 0.03064, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.05076, gamma: 0.4866, kappa: 0.8812, min_multiplier: 0.5825}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.8384}
  errors: [null, null, null, null, 0.03343, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02516, gamma: 0.3216, kappa: 0.9841, min_multiplier: 0.4378}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.7994}
  errors: [null, null, null, null, 0.03064, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.05309, gamma: 0.4785, kappa: 0.8156, min_multiplier: 1.431}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.8217}
  errors: [null, null, 0.039, null, null, null, null, null, null, 0.02228, null]
- seed: 6
  solver: {lr: 0.03659, gamma: 0.1096, kappa: 0.879, min_multiplier: 0.1439}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.8162}
  errors: [null, null, null, 0.03343, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02754, gamma: 0.2987, kappa: 0.8842, min_multiplier: 0.0002538}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.6908}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03186, gamma: 0.5025, kappa: 0.8962, min_multiplier: 0.004531}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.7855}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02915, gamma: 0.02583, kappa: 0.9189, min_multiplier: 0.1704}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.8384}
  errors: [null, null, null, null, null, null, 0.03064, null, null, null, null]
