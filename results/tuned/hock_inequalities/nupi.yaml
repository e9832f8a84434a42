format: 2
solver: {lr: 0.248, dual_lr: 0.02238, kp: 0.9275, nu: 0.1291}
provenance:
  study: c63448698f44e18f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.07627, dual_lr: 0.009462, kp: 1.43, nu: 0.1955}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.2158}
  errors: [null, null, null, null, null, null, null, 1.055, null, null, null]
- seed: 1
  solver: {lr: 0.04055, dual_lr: 0.008106, kp: 0.3607, nu: 0.743}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.2134}
  errors: [null, 0.2102, null, null, null, 0.2061, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03793, dual_lr: 0.162, kp: 4.439, nu: 0.9344}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: true, error: 0.2114}
  errors: [null, null, null, null, null, 0.2471, null, null, null, 0.2033, null]
- seed: 3
  solver: {lr: 0.1441, dual_lr: 19.66, kp: 1.518, nu: 0.6364}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.2126}
  errors: [null, null, null, null, null, null, null, null, 0.2467, null, 0.267]
- seed: 4
  solver: {lr: 0.03757, dual_lr: 0.05878, kp: 2.897, nu: 0.4793}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.2126}
  errors: [null, 0.2211, null, 1.15, null, null, null, 0.2071, null, 0.6655, null]
- seed: 5
  solver: {lr: 0.03526, dual_lr: 0.0622, kp: 2.261, nu: 0.1941}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.2115}
  errors: [null, null, null, null, 0.3403, null, null, null, 0.2761, null, 0.2203]
- seed: 6
  solver: {lr: 0.248, dual_lr: 0.02238, kp: 0.9275, nu: 0.1291}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.2142}
  errors: [null, null, null, null, null, null, 0.2094, null, null, null, 0.1999]
- seed: 7
  solver: {lr: 0.03057, dual_lr: 0.6417, kp: 15.23, nu: 0.1234}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.2132}
  errors: [null, null, null, null, 0.2158, null, 0.3246, null, null, null, 0.2114]
- seed: 8
  solver: {lr: 0.02072, dual_lr: 0.008245, kp: 3.467, nu: 0.7821}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.2115}
  errors: [0.3148, null, 0.2039, null, null, null, 0.1934, null, null, null, null]
- seed: 9
  solver: {lr: 0.3066, dual_lr: 18.31, kp: 0.007366, nu: 0.8706}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2168}
  errors: [null, 0.279, null, null, null, null, null, 0.216, null, null, null]
