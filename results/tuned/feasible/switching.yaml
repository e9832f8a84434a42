format: 2
solver: {lr: 0.001749, constraint_lr: 0.004981, threshold: 0.002297}
provenance:
  study: f8be839d7a87f520
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.001095, constraint_lr: 0.006654, threshold: 0.001056}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02858, constraint_lr: 0.006434, threshold: 0.0003357}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0002136, constraint_lr: 0.007121, threshold: 0.02663}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.001417, constraint_lr: 0.005197, threshold: 0.0001876}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.001409, constraint_lr: 0.006217, threshold: 0.0004961}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.06333, constraint_lr: 0.005182, threshold: 0.003449}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.001749, constraint_lr: 0.004981, threshold: 0.002297}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.5285, constraint_lr: 0.004952, threshold: 0.0002299}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0122, constraint_lr: 0.004577, threshold: 0.000275}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.009241, constraint_lr: 0.004226, threshold: 0.01625}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
