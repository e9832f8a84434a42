format: 2
solver: {lr: 0.107, constraint_lr: 0.007551, threshold: 5.3e-05}
provenance:
  study: 11110afddcdbefcc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.7773, constraint_lr: 0.01051, threshold: 0.004674}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.833}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1208, constraint_lr: 0.0195, threshold: 0.0002947}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.83}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0003769, constraint_lr: 0.01219, threshold: 0.1146}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.823}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0003417, constraint_lr: 0.01772, threshold: 0.01056}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.845}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.32, constraint_lr: 0.01445, threshold: 6.126e-06}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.831}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.06766, constraint_lr: 0.005662, threshold: 4.941e-06}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.812}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.004609, constraint_lr: 0.006423, threshold: 0.05647}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.852}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.107, constraint_lr: 0.007551, threshold: 5.3e-05}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.83}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.6732, constraint_lr: 0.01461, threshold: 0.459}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.826}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.2219, constraint_lr: 0.01332, threshold: 0.3737}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.812}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
