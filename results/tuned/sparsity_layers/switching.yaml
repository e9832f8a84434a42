format: 2
solver: {lr: 0.1211, constraint_lr: 0.4744, threshold: 0.0003341}
provenance:
  study: 89dae4773f906cb6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.191, constraint_lr: 0.8798, threshold: 0.008068}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.8379}
  errors: [0.5395, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.2135, constraint_lr: 0.09268, threshold: 0.0002561}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.6864}
  errors: [null, null, 0.8312, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.005183, constraint_lr: 0.02037, threshold: 1.814e-06}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.8972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1065, constraint_lr: 0.04714, threshold: 5.286e-05}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.8474}
  errors: [null, null, null, null, null, 0.8062, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.09731, constraint_lr: 0.1127, threshold: 0.00115}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.7945}
  errors: [0.6094, null, null, null, null, null, 0.7962, null, null, null, null]
- seed: 5
  solver: {lr: 0.1211, constraint_lr: 0.4744, threshold: 0.0003341}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.8407}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07472, constraint_lr: 0.396, threshold: 1.16e-06}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.7261}
  errors: [null, null, null, 0.6444, null, null, null, 0.8152, null, null, null]
- seed: 7
  solver: {lr: 0.07249, constraint_lr: 0.1921, threshold: 0.009393}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: 0.8347}
  errors: [0.6454, null, null, null, null, null, null, null, 0.8222, null, null]
- seed: 8
  solver: {lr: 0.1372, constraint_lr: 0.3516, threshold: 0.0004581}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.6595}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1638, constraint_lr: 0.08619, threshold: 7.576e-05}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.8185}
  errors: [null, null, null, null, null, null, 0.5574, null, null, null, null]
