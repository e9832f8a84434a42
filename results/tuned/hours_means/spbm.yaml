format: 2
solver: {lr: 0.05906, gamma: 0.3268, kappa: 0.9883, min_multiplier: 0.0005195}
provenance:
  study: ca87212ca7b2612c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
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
  solver: {lr: 0.05108, gamma: 0.6827, kappa: 0.998, min_multiplier: 0.0002258}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 14.56}
  errors: [null, 14.69, 14.96, 15.02, 14.69, 14.79, null, 16.19, 14.81, 14.93, 14.61]
- seed: 1
  solver: {lr: 0.1813, gamma: 0.7523, kappa: 0.8525, min_multiplier: 0.01419}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 14.88}
  errors: [14.54, 14.76, 14.54, 15.85, null, 14.43, 14.41, 14.92, 14.97, 14.62, 14.46]
- seed: 2
  solver: {lr: 0.02958, gamma: 0.6285, kappa: 0.8354, min_multiplier: 0.08729}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 14.59}
  errors: [15.28, 14.6, 14.62, 14.83, null, 14.69, 14.59, 15.34, 14.98, 14.61, 14.64]
- seed: 3
  solver: {lr: 0.1322, gamma: 0.7629, kappa: 0.8558, min_multiplier: 0.5195}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 14.56}
  errors: [14.78, 14.67, 14.62, 17.3, 14.87, 14.63, 14.6, 15.75, 14.63, 14.66, 14.61]
- seed: 4
  solver: {lr: 0.03265, gamma: 0.9049, kappa: 0.9451, min_multiplier: 0.02469}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 14.17}
  errors: [14.94, 14.58, 14.75, 14.9, 17.48, 15.44, 14.74, 14.63, 15.11, 14.65, 14.65]
- seed: 5
  solver: {lr: 0.05906, gamma: 0.3268, kappa: 0.9883, min_multiplier: 0.0005195}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 14.55}
  errors: [null, 14.56, 14.47, 16.84, 14.87, 14.75, 14.55, 16.99, null, 14.49, 14.41]
- seed: 6
  solver: {lr: 0.2304, gamma: 0.2672, kappa: 0.9608, min_multiplier: 0.08883}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: 14.7}
  errors: [14.51, null, 14.77, 14.61, 14.56, 14.43, 15.69, 14.61, 14.6, 14.7, 15.17]
- seed: 7
  solver: {lr: 0.2121, gamma: 0.4881, kappa: 0.9035, min_multiplier: 0.003184}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 14.59}
  errors: [14.95, 14.69, null, 14.75, 14.8, 14.99, 15.41, 14.75, 14.82, 14.69, 15.72]
- seed: 8
  solver: {lr: 0.1318, gamma: 0.453, kappa: 0.9606, min_multiplier: 0.01132}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 14.43}
  errors: [14.95, 15.0, null, 14.84, 15.38, 15.61, 14.88, 14.93, 14.82, 15.2, null]
- seed: 9
  solver: {lr: 0.08387, gamma: 0.988, kappa: 0.9093, min_multiplier: 0.007427}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 14.43}
  errors: [17.05, 14.74, 15.05, 14.83, 15.83, 14.73, 14.87, 14.94, 16.75, 14.73, 14.85]
