format: 2
solver: {lr: 0.06721, constraint_lr: 0.3311, threshold: 6.809e-05}
provenance:
  study: cbbbaa8d24aee517
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.07913, constraint_lr: 0.07332, threshold: 5.958e-06}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.5417}
  errors: [null, null, null, null, null, null, 0.42, null, null, null, null]
- seed: 1
  solver: {lr: 0.06961, constraint_lr: 0.1946, threshold: 0.0002677}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.6576}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.548]
- seed: 2
  solver: {lr: 0.09801, constraint_lr: 0.2515, threshold: 1.738e-06}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 0.5808}
  errors: [null, null, null, null, 0.5275, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03987, constraint_lr: 0.1284, threshold: 8.94e-05}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.6049}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07502, constraint_lr: 0.2725, threshold: 0.002371}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 0.6141}
  errors: [null, null, null, null, null, null, 0.446, null, null, null, null]
- seed: 5
  solver: {lr: 0.05, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.4898}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06547, constraint_lr: 0.5015, threshold: 1.014e-05}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.5689}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.04529, constraint_lr: 0.3073, threshold: 1.469e-05}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.5661}
  errors: [null, 0.6525, null, null, null, null, null, 0.4615, null, null, null]
- seed: 8
  solver: {lr: 0.06999, constraint_lr: 0.1062, threshold: 0.000291}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.5626}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06721, constraint_lr: 0.3311, threshold: 6.809e-05}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: true, error: 0.7365}
  errors: [null, null, 0.3595, null, null, null, null, null, null, null, null]
