format: 2
solver: {lr: 0.08057, constraint_lr: 0.002641, threshold: 6.363e-06}
provenance:
  study: a788ddde9d0f736b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.02673, constraint_lr: 0.003444, threshold: 0.1712}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.08057, constraint_lr: 0.002641, threshold: 6.363e-06}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.2559, constraint_lr: 0.00353, threshold: 1.11e-06}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.007374, constraint_lr: 0.002305, threshold: 0.552}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.0008527, constraint_lr: 0.004503, threshold: 0.05045}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.06175, constraint_lr: 0.005384, threshold: 0.1851}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.001753, constraint_lr: 0.003788, threshold: 0.0004754}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.007672, constraint_lr: 0.003207, threshold: 1.894e-05}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1681, constraint_lr: 0.002379, threshold: 0.004914}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.004195, constraint_lr: 0.003561, threshold: 0.005812}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.9}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
