format: 2
solver: {lr: 0.1928, dual_lr: 23.89}
provenance:
  study: 6537b8e2dc083de5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2861, dual_lr: 3.183}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: -15.01}
  errors: [null, null, null, null, null, null, null, null, -7.573, null, null]
- seed: 1
  solver: {lr: 0.1928, dual_lr: 23.89}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: -14.52}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1716, dual_lr: 1.98}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: -16.61}
  errors: [null, null, null, null, null, null, null, null, null, -7.233, null]
- seed: 3
  solver: {lr: 0.2476, dual_lr: 3.762}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: -18.09}
  errors: [null, null, null, null, null, null, null, null, -5.154, null, null]
- seed: 4
  solver: {lr: 0.1521, dual_lr: 1.113}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: -18.97}
  errors: [-5.656, null, null, null, null, null, -5.985, null, null, -6.51, null]
- seed: 5
  solver: {lr: 0.1406, dual_lr: 4.236}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: -12.93}
  errors: [null, null, null, null, null, -6.932, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07377, dual_lr: 0.3788}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: -13.44}
  errors: [null, null, null, null, null, -7.913, null, null, null, -8.647, null]
- seed: 7
  solver: {lr: 0.2829, dual_lr: 0.3124}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: -15.62}
  errors: [null, null, null, null, null, null, null, null, null, -8.173, null]
- seed: 8
  solver: {lr: 0.325, dual_lr: 0.338}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: -14.91}
  errors: [null, null, null, null, null, null, null, null, null, null, -5.518]
- seed: 9
  solver: {lr: 1.137, dual_lr: 2.089}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: -13.35}
  errors: [null, null, null, null, null, -6.869, null, null, null, null, null]
