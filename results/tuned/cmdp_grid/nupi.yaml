format: 2
solver: {lr: 0.06978, dual_lr: 0.02395, kp: 0.02156, nu: 0.1987}
provenance:
  study: 51edc6cb4c3d3cc2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  solver: {lr: 0.1055, dual_lr: 0.02819, kp: 0.7784, nu: 0.04556}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: -8.521}
  errors: [-0.2686, null, null, null, null, null, -0.04872, null, -0.5495, null, null]
- seed: 1
  solver: {lr: 0.0533, dual_lr: 0.01689, kp: 0.02441, nu: 0.5604}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: -8.159}
  errors: [null, -8.216, null, -8.552, null, null, null, -8.771, null, -0.1656, -0.4654]
- seed: 2
  solver: {lr: 0.297, dual_lr: 0.06899, kp: 0.01015, nu: 0.8593}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: -8.109}
  errors: [null, -8.618, null, null, -0.2312, -8.602, null, -0.1388, null, null, null]
- seed: 3
  solver: {lr: 0.1055, dual_lr: 0.02903, kp: 0.001315, nu: 0.02257}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: -8.173}
  errors: [null, -8.635, null, -1.508, null, -0.008644, null, -7.809, null, -8.766, null]
- seed: 4
  solver: {lr: 0.06649, dual_lr: 0.05329, kp: 0.01196, nu: 0.7799}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: -8.135}
  errors: [null, -8.974, null, -0.1447, -0.902, -5.741, null, null, null, -0.03991, null]
- seed: 5
  solver: {lr: 0.08067, dual_lr: 0.0001167, kp: 1.45, nu: 0.4792}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: -8.2}
  errors: [null, -0.4055, null, -9.299, null, -0.148, null, -8.061, null, null, null]
- seed: 6
  solver: {lr: 0.2733, dual_lr: 0.2863, kp: 0.1356, nu: 0.2082}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: -8.12}
  errors: [null, -5.429, null, -8.548, null, null, -0.2249, null, null, -0.14, null]
- seed: 7
  solver: {lr: 0.04, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: -8.866}
  errors: [null, null, -0.009414, null, -8.737, null, -8.744, -0.4556, -0.08251, null, -8.706]
- seed: 8
  solver: {lr: 0.1971, dual_lr: 0.1235, kp: 0.05452, nu: 0.6073}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: -8.33}
  errors: [-0.003655, null, -8.55, null, -8.57, null, -0.1035, null, -8.62, -0.1926, null]
- seed: 9
  solver: {lr: 0.06978, dual_lr: 0.02395, kp: 0.02156, nu: 0.1987}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: -8.128}
  errors: [null, -8.751, null, null, null, -0.08067, null, -6.254, -0.2857, null, null]
