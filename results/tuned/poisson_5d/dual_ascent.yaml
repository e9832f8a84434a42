format: 2
solver: {lr: 0.06534, dual_lr: 7.606}
provenance:
  study: 16f6a07a2de038b9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06534, dual_lr: 7.606}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.04255}
  errors: [null, null, null, null, null, 0.007663, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.08442, dual_lr: 6.698}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.05473}
  errors: [null, null, null, null, null, 0.008862, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03085, dual_lr: 2.372}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.03057}
  errors: [null, null, null, null, 0.008866, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04738, dual_lr: 9.802}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.03888}
  errors: [null, null, null, null, null, null, null, null, 0.00852, null, null]
- seed: 4
  solver: {lr: 0.1531, dual_lr: 0.8147}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.03603}
  errors: [null, 0.01095, null, null, null, 0.009361, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1264, dual_lr: 9.627}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.04231}
  errors: [null, null, null, 0.00795, null, null, null, null, null, 0.0057, null]
- seed: 6
  solver: {lr: 0.0457, dual_lr: 1.992}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.04591}
  errors: [null, null, null, null, null, null, null, null, null, 0.007477, null]
- seed: 7
  solver: {lr: 0.1444, dual_lr: 8.151}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.03842}
  errors: [null, null, null, null, null, 0.007241, null, null, 0.0102, null, null]
- seed: 8
  solver: {lr: 0.1135, dual_lr: 4.642}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.03392}
  errors: [0.008643, null, null, 0.01159, null, null, 0.006623, null, null, null, null]
- seed: 9
  solver: {lr: 0.05258, dual_lr: 5.304}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.04369}
  errors: [null, null, 0.008955, null, null, 0.007194, null, null, null, 0.009929, null]
