format: 2
solver: {lr: 0.0236, gamma: 0.8607, kappa: 0.9941, min_multiplier: 0.003978}
provenance:
  study: 55b9c84672b641ee
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.01963, gamma: 0.3516, kappa: 0.9987, min_multiplier: 0.375}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.735}
  errors: [null, null, null, null, null, 0.735, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.01983, gamma: 0.6962, kappa: 0.9236, min_multiplier: 1.692}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.721}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.7355}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.009988, gamma: 0.4091, kappa: 0.9686, min_multiplier: 16.06}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.7445}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02319, gamma: 0.6613, kappa: 0.9328, min_multiplier: 0.02391}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.721}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0236, gamma: 0.8607, kappa: 0.9941, min_multiplier: 0.003978}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.7465}
  errors: [null, null, null, null, null, null, 0.727, null, null, null, null]
- seed: 6
  solver: {lr: 0.01719, gamma: 0.6982, kappa: 0.8996, min_multiplier: 1.276}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.726}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02121, gamma: 0.1864, kappa: 0.804, min_multiplier: 0.02623}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.6985}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01575, gamma: 0.8439, kappa: 0.9983, min_multiplier: 0.00025}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.738}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03368, gamma: 0.3341, kappa: 0.8803, min_multiplier: 0.0001865}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.7265}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
