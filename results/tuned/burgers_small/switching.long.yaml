format: 2
solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
provenance:
  study: db064f111b1343ec
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.002165, constraint_lr: 0.06079, threshold: 8.02e-06}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.3423}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.01075, constraint_lr: 0.1032, threshold: 0.0001884}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.3247}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.01354, constraint_lr: 0.1846, threshold: 0.0001319}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.2898}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.3026}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.02562, constraint_lr: 0.09372, threshold: 3.692e-05}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.322}
  errors: [0.3106, null, null]
- seed: 5
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.3251}
  errors: [null, null, null]
- seed: 6
  solver: {lr: 0.002032, constraint_lr: 0.04347, threshold: 0.0004521}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.3254}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.3675}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.3257}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.002093, constraint_lr: 0.4302, threshold: 0.000813}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.3298}
  errors: [0.2525, 0.5062, null]
