format: 2
solver: {lr: 0.1327, dual_lr: 0.05661, kp: 0.1572, nu: 0.8086}
provenance:
  study: 82833dbac5c22d0f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.1327, dual_lr: 0.05661, kp: 0.1572, nu: 0.8086}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.3273}
  errors: [null, null, null, null, null, null, 0.7942, null, null, null, 0.7493]
- seed: 1
  solver: {lr: 0.09188, dual_lr: 0.08664, kp: 0.02333, nu: 0.06935}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2289}
  errors: [null, null, null, null, null, null, 0.7852, null, 0.6004, null, 0.7403]
- seed: 2
  solver: {lr: 0.1628, dual_lr: 0.003503, kp: 4.552, nu: 0.6548}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.201}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1053, dual_lr: 0.1205, kp: 0.1296, nu: 0.8188}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.2251}
  errors: [null, null, null, null, null, 0.7882, null, null, null, 0.5365, null]
- seed: 4
  solver: {lr: 0.1642, dual_lr: 0.03176, kp: 0.01963, nu: 0.1585}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.2358}
  errors: [null, 0.4735, null, null, null, null, null, 0.4965, null, null, null]
- seed: 5
  solver: {lr: 0.08117, dual_lr: 0.1629, kp: 0.002548, nu: 0.567}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2372}
  errors: [null, null, null, null, null, null, 0.6184, null, null, null, null]
- seed: 6
  solver: {lr: 0.1135, dual_lr: 0.03064, kp: 0.1574, nu: 0.8509}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2298}
  errors: [null, 0.7033, null, null, null, null, null, 0.7453, null, null, null]
- seed: 7
  solver: {lr: 0.2178, dual_lr: 0.04978, kp: 0.002119, nu: 0.02847}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.2069}
  errors: [null, null, null, 0.8292, null, null, null, null, null, 0.7093, null]
- seed: 8
  solver: {lr: 0.08269, dual_lr: 0.08214, kp: 0.003455, nu: 0.8466}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.2375}
  errors: [null, 0.7582, null, null, null, null, null, 0.3357, null, null, null]
- seed: 9
  solver: {lr: 0.06016, dual_lr: 0.04017, kp: 1.246, nu: 0.1455}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.2586}
  errors: [null, null, null, 0.8052, null, null, null, null, null, 0.4246, null]
