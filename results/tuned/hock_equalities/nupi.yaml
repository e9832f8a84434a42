format: 2
solver: {lr: 0.0565, dual_lr: 0.09843, kp: 4.286, nu: 0.05248}
provenance:
  study: 40cb2ce04820ddf3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.0565, dual_lr: 0.09843, kp: 4.286, nu: 0.05248}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 4.471e-05}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.2009, dual_lr: 0.1246, kp: 3.265, nu: 0.2677}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 7.987e-05}
  errors: [null, null, null, null, null, null, null, null, null, 0.09893, null]
- seed: 2
  solver: {lr: 0.02848, dual_lr: 0.09094, kp: 6.094, nu: 0.08255}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 8.156e-05}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.127, dual_lr: 0.02328, kp: 5.053, nu: 0.01417}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 5.663e-05}
  errors: [null, null, null, 0.0124, null, null, null, null, 0.6381, null, null]
- seed: 4
  solver: {lr: 0.09414, dual_lr: 0.01174, kp: 4.168, nu: 0.003767}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 7.514e-05}
  errors: [null, null, null, null, null, null, null, 0.004981, null, null, null]
- seed: 5
  solver: {lr: 0.04067, dual_lr: 0.05097, kp: 6.486, nu: 0.04732}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.0001441}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01868, dual_lr: 0.02324, kp: 1.317, nu: 0.1196}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 3.053e-05}
  errors: [null, null, null, null, null, 0.04015, null, null, 0.2189, null, null]
- seed: 7
  solver: {lr: 0.04172, dual_lr: 0.05844, kp: 3.292, nu: 0.1575}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 7.031e-05}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02887, dual_lr: 0.0198, kp: 2.334, nu: 0.01146}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 9.037e-05}
  errors: [null, null, null, null, null, 0.6438, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01238, dual_lr: 0.0248, kp: 1.787, nu: 0.08627}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 8.043e-05}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
