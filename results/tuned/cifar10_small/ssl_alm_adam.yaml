format: 2
solver: {lr: 0.0168, dual_lr: 0.0293, rho: 0.8035}
provenance:
  study: 42df72386323ec89
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01921, dual_lr: 0.07346, rho: 0.3851}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: 0.7405}
  errors: [null, null, 0.749, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02461, dual_lr: 29.4, rho: 0.6201}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.725}
  errors: [null, null, null, null, null, null, null, 0.7255, null, null, null]
- seed: 2
  solver: {lr: 0.02, dual_lr: 0.01, rho: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.7265}
  errors: [null, null, null, null, 0.721, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02294, dual_lr: 0.5022, rho: 1.741}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.7305}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.0168, dual_lr: 0.0293, rho: 0.8035}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.71}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0173, dual_lr: 2.528, rho: 0.01183}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.7445}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.756]
- seed: 6
  solver: {lr: 0.02, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.729}
  errors: [null, null, null, null, null, null, null, 0.7475, null, null, null]
- seed: 7
  solver: {lr: 0.01378, dual_lr: 0.04322, rho: 0.7831}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: true, error: 0.7295}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02, dual_lr: 0.01, rho: 1.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.724}
  errors: [null, null, 0.7875, null, null, null, 0.719, null, null, 0.7085, null]
- seed: 9
  solver: {lr: 0.02, dual_lr: 0.01, rho: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.7345}
  errors: [0.7235, null, null, null, 0.731, null, null, null, 0.7525, null, null]
