format: 2
solver: {lr: 0.2854, constraint_lr: 0.01193, threshold: 0.003076}
provenance:
  study: b284e610e552758a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 5.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01531, constraint_lr: 0.01195, threshold: 0.04383}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.3203}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.5018, constraint_lr: 0.01191, threshold: 0.2656}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02941, constraint_lr: 0.00954, threshold: 0.02093}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.8106}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.2854, constraint_lr: 0.01193, threshold: 0.003076}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01754, constraint_lr: 0.008259, threshold: 0.0005433}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.6889, constraint_lr: 0.01171, threshold: 0.03351}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.001587, constraint_lr: 0.01625, threshold: 0.08178}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.7187}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.6088, constraint_lr: 0.003942, threshold: 0.9766}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0006419, constraint_lr: 0.007802, threshold: 0.5146}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.4395, constraint_lr: 0.009283, threshold: 0.001036}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
