format: 2
solver: {lr: 0.09915, dual_lr: 1.382, kp: 2.54, nu: 0.1849}
provenance:
  study: dc5ba03f9fc9ccaf
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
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
  solver: {lr: 0.4494, dual_lr: 0.7212, kp: 0.1303, nu: 0.3448}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: -12.89}
  errors: [-8.945, null, null, null, null, null, -5.546, null, null, null, null]
- seed: 1
  solver: {lr: 0.2859, dual_lr: 4.463, kp: 1.775, nu: 0.8122}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: -12.76}
  errors: [null, null, null, -7.915, null, null, -5.858, null, null, -5.986, null]
- seed: 2
  solver: {lr: 0.1942, dual_lr: 2.754, kp: 0.001774, nu: 0.5848}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: -13.09}
  errors: [-8.762, null, null, null, null, null, -4.861, null, null, null, null]
- seed: 3
  solver: {lr: 0.09915, dual_lr: 1.382, kp: 2.54, nu: 0.1849}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: -11.83}
  errors: [null, null, -7.647, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.08697, dual_lr: 3.86, kp: 0.00405, nu: 0.8647}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: -11.27}
  errors: [null, null, null, null, null, null, null, null, null, null, -5.62]
- seed: 5
  solver: {lr: 0.2903, dual_lr: 11.14, kp: 0.01166, nu: 0.4039}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: -11.78}
  errors: [-6.648, null, null, -5.673, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1637, dual_lr: 7.019, kp: 7.605, nu: 0.1449}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: -10.43}
  errors: [null, -9.972, null, -6.928, null, null, null, null, null, -8.595, null]
- seed: 7
  solver: {lr: 0.1416, dual_lr: 0.3602, kp: 0.001218, nu: 0.01378}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: -11.1}
  errors: [-6.01, null, -8.989, null, null, null, -9.331, null, -9.295, null, null]
- seed: 8
  solver: {lr: 0.197, dual_lr: 1.155, kp: 0.03812, nu: 0.05757}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: -12.73}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.3761, dual_lr: 0.8036, kp: 0.3741, nu: 0.5098}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: -11.44}
  errors: [null, null, -7.29, null, null, null, null, null, -9.288, null, null]
