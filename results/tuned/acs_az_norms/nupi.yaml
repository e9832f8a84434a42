format: 2
solver: {lr: 0.2433, dual_lr: 0.1091, kp: 0.7155, nu: 0.05869}
provenance:
  study: d7ab73ef051f37e9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.5737, dual_lr: 0.3692, kp: 1.223, nu: 0.2919}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null, 0.224, null, null, null, null, null, 0.229, null]
- seed: 1
  solver: {lr: 0.2433, dual_lr: 0.1091, kp: 0.7155, nu: 0.05869}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.3323}
  errors: [null, 0.2539, null, null, 0.2321, null, 0.2359, null, null, null, 0.2374]
- seed: 2
  solver: {lr: 0.147, dual_lr: 2.406, kp: 0.03613, nu: 0.9471}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.3349}
  errors: [0.2592, 0.2315, null, null, null, null, 0.2547, null, null, null, null]
- seed: 3
  solver: {lr: 0.02963, dual_lr: 0.02531, kp: 2.083, nu: 0.2186}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null, 0.2306, null, null, null, null, 0.2455, null, null]
- seed: 4
  solver: {lr: 0.05721, dual_lr: 0.004313, kp: 0.01019, nu: 0.5147}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, null, null, null, null, null, null, null, 0.2483, null]
- seed: 5
  solver: {lr: 0.1608, dual_lr: 0.4718, kp: 8.74, nu: 0.4224}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null, null, null, null, null, 0.2489, 0.3084, null, 0.2327]
- seed: 6
  solver: {lr: 0.007629, dual_lr: 0.00459, kp: 0.3769, nu: 0.02195}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.2901}
  errors: [null, null, null, null, 0.2353, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.7908, dual_lr: 0.0006271, kp: 0.188, nu: 0.4521}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null, 0.2348, null, 0.2631, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.07994, dual_lr: 0.1045, kp: 1.388, nu: 0.629}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.3395}
  errors: [null, null, null, 0.2261, null, null, null, null, null, 0.2287, null]
- seed: 9
  solver: {lr: 0.1098, dual_lr: 6.633, kp: 8.327, nu: 0.3087}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, 0.2309, null, null, null, null, null, 0.2667, null]
