format: 2
solver: {lr: 0.01845, gamma: 0.9742, kappa: 0.8305, min_multiplier: 5.354}
provenance:
  study: 88241a2759075127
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
  solver: {lr: 0.006259, gamma: 0.05697, kappa: 0.8257, min_multiplier: 4.978}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.05024}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02052, gamma: 0.00843, kappa: 0.8773, min_multiplier: 0.0009412}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.06659}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.006214, gamma: 0.1541, kappa: 0.8185, min_multiplier: 0.002397}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.04787}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01137, gamma: 0.9736, kappa: 0.9856, min_multiplier: 1.164}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.06473}
  errors: [null, null, null, null, 0.08159, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.04, gamma: 0.9174, kappa: 0.8988, min_multiplier: 0.2831}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.0667}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01845, gamma: 0.9742, kappa: 0.8305, min_multiplier: 5.354}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.07213}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04974, gamma: 0.253, kappa: 0.8459, min_multiplier: 0.5767}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.06894}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1756, gamma: 0.9868, kappa: 0.8046, min_multiplier: 0.01566}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.04724}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.7868, gamma: 0.907, kappa: 0.9253, min_multiplier: 0.7834}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: false, error: 0.05118}
  errors: [null, null, null, null, null, null, null, null, 0.0184, null, null]
- seed: 9
  solver: {lr: 0.02501, gamma: 0.9696, kappa: 0.9617, min_multiplier: 0.006624}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.0479}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
