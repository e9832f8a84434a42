format: 2
solver: {lr: 0.07873, dual_lr: 6.414, kp: 2.461, nu: 0.08766}
provenance:
  study: 08dd720bfac27cf7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0333, dual_lr: 24.69, kp: 1.81, nu: 0.8791}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.05001}
  errors: [null, null, null, null, null, null, null, null, null, 0.007561, null]
- seed: 1
  solver: {lr: 0.01578, dual_lr: 24.33, kp: 1.041, nu: 0.1808}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.06585}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05307, dual_lr: 17.12, kp: 3.3, nu: 0.5458}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.04613}
  errors: [null, null, null, null, 0.00651, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01359, dual_lr: 9.056, kp: 14.92, nu: 0.943}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.04367}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07873, dual_lr: 6.414, kp: 2.461, nu: 0.08766}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.04356}
  errors: [null, null, null, null, null, 0.00648, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1019, dual_lr: 1.557, kp: 6.954, nu: 0.2653}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.05398}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04339, dual_lr: 0.2939, kp: 0.01178, nu: 0.0805}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.05881}
  errors: [null, null, null, null, null, null, null, 0.01137, null, null, null]
- seed: 7
  solver: {lr: 0.03059, dual_lr: 16.46, kp: 2.302, nu: 0.5826}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.04675}
  errors: [0.00888, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0997, dual_lr: 18.57, kp: 0.3492, nu: 0.2637}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.03403}
  errors: [null, 0.01077, 0.008423, null, null, null, null, null, null, null, 0.006445]
- seed: 9
  solver: {lr: 0.04224, dual_lr: 1.083, kp: 0.1051, nu: 0.8425}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.04895}
  errors: [null, null, null, null, null, null, null, null, 0.0083, null, null]
