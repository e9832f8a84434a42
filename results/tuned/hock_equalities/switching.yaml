format: 2
solver: {lr: 0.0006236, constraint_lr: 1.025, threshold: 0.0004623}
provenance:
  study: 79509a8ddcd08aa0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0003795, constraint_lr: 0.01589, threshold: 0.003286}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 23.96}
  errors: [null, null, null, null, null, null, null, null, null, 24.36, null]
- seed: 1
  solver: {lr: 0.0002681, constraint_lr: 3.048, threshold: 1.331e-05}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 24.02}
  errors: [null, null, null, null, null, null, null, null, 30.88, null, 230.9]
- seed: 2
  solver: {lr: 0.03056, constraint_lr: 0.3671, threshold: 5.664e-06}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 23.93}
  errors: [null, null, 24.15, null, null, null, null, 24.86, null, null, null]
- seed: 3
  solver: {lr: 0.01009, constraint_lr: 0.3388, threshold: 6.147e-06}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 24.11}
  errors: [null, null, 34.87, null, null, null, 38.35, null, 24.39, null, null]
- seed: 4
  solver: {lr: 0.001497, constraint_lr: 11.37, threshold: 4.538e-05}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 24.06}
  errors: [null, 32.82, null, null, null, null, 45.74, null, 23.97, null, null]
- seed: 5
  solver: {lr: 0.09194, constraint_lr: 16.06, threshold: 3.479e-05}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 24.03}
  errors: [54.38, null, null, null, null, 33.56, 45.15, null, null, null, null]
- seed: 6
  solver: {lr: 0.03036, constraint_lr: 18.98, threshold: 1.394e-06}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 23.91}
  errors: [null, 44.95, null, 248.7, null, null, 34.77, null, null, null, null]
- seed: 7
  solver: {lr: 0.0006236, constraint_lr: 1.025, threshold: 0.0004623}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 24.0}
  errors: [null, null, null, 28.33, 57.4, null, null, null, null, 24.39, 225.5]
- seed: 8
  solver: {lr: 0.0006089, constraint_lr: 0.481, threshold: 0.0001745}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 23.93}
  errors: [null, 205.7, null, null, null, 24.21, null, null, null, null, 214.4]
- seed: 9
  solver: {lr: 0.006169, constraint_lr: 0.4219, threshold: 9.623e-05}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 24.13}
  errors: [null, 45.22, null, null, null, null, null, 24.4, null, null, null]
