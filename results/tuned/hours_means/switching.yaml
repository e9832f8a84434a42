format: 2
solver: {lr: 0.01419, constraint_lr: 0.008109, threshold: 8.275e-05}
provenance:
  study: 4cf4d0e4cb60fc20
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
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
  solver: {lr: 0.006886, constraint_lr: 0.01187, threshold: 0.01245}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 15.1}
  errors: [14.94, 15.94, null, 15.56, null, 17.7, 15.54, 14.97, null, 16.0, null]
- seed: 1
  solver: {lr: 0.005089, constraint_lr: 0.008543, threshold: 0.04923}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 15.64}
  errors: [15.15, 15.0, null, 17.2, 17.19, null, null, null, null, 17.73, 15.2]
- seed: 2
  solver: {lr: 0.05509, constraint_lr: 0.02695, threshold: 0.0001774}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 15.19}
  errors: [null, 14.98, null, null, 14.97, 17.08, 15.18, null, null, 16.89, null]
- seed: 3
  solver: {lr: 0.007538, constraint_lr: 0.003993, threshold: 4.031e-05}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 15.07}
  errors: [null, 16.63, null, null, null, 16.71, null, 15.12, null, null, null]
- seed: 4
  solver: {lr: 0.02196, constraint_lr: 0.02334, threshold: 6.501e-05}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 14.74}
  errors: [17.18, null, 15.69, null, 17.5, null, null, null, 16.04, null, null]
- seed: 5
  solver: {lr: 0.01013, constraint_lr: 0.003429, threshold: 8.244e-05}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 15.22}
  errors: [null, 17.72, null, null, null, 16.22, null, null, 16.57, 17.05, null]
- seed: 6
  solver: {lr: 0.01419, constraint_lr: 0.008109, threshold: 8.275e-05}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 15.48}
  errors: [null, null, 15.38, null, null, 15.87, null, 16.83, null, null, null]
- seed: 7
  solver: {lr: 0.02923, constraint_lr: 0.01519, threshold: 1.475e-05}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 15.12}
  errors: [null, null, null, 16.82, null, null, 14.84, 17.32, null, null, null]
- seed: 8
  solver: {lr: 0.004832, constraint_lr: 0.00656, threshold: 7.244e-06}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 14.89}
  errors: [null, null, null, null, null, null, 15.19, null, 16.02, null, 17.59]
- seed: 9
  solver: {lr: 0.03109, constraint_lr: 0.03124, threshold: 0.009895}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 15.2}
  errors: [null, null, 16.94, 15.28, null, null, 16.22, null, null, null, 17.43]
