format: 2
solver: {proxy: true, lr: 0.008379, dual_lr: 0.01605, kp: 1.088, nu: 0.2863}
provenance:
  study: 958c3448cce04f44
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.008379, dual_lr: 0.01605, kp: 1.088, nu: 0.2863}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.349}
  errors: [null, null, null, null, null, null, 0.3461, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.3312}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.8001, dual_lr: 0.006061, kp: 0.1251, nu: 0.1021}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.336}
  errors: [0.3548, null, null, null, null, null, null, null, null, null, 0.3548]
- seed: 3
  solver: {proxy: true, lr: 0.000648, dual_lr: 0.01261, kp: 0.2919, nu: 0.5134}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.3393}
  errors: [0.3391, null, null, null, null, null, null, 0.3472, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3393}
  errors: [null, null, null, null, null, null, null, 0.3332, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.2225, dual_lr: 0.01102, kp: 0.1471, nu: 0.6329}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.3312}
  errors: [null, null, null, null, null, null, null, null, null, 0.3569, null]
- seed: 6
  solver: {proxy: true, lr: 0.296, dual_lr: 0.02395, kp: 0.006838, nu: 0.5531}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3474}
  errors: [null, null, null, null, 0.3288, null, null, null, 0.3294, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1443, dual_lr: 0.07984, kp: 0.5391, nu: 0.4543}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.3336}
  errors: [null, null, null, null, null, null, null, 0.3234, null, 0.3364, null]
- seed: 8
  solver: {proxy: true, lr: 0.1173, dual_lr: 0.04049, kp: 0.9352, nu: 0.2986}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.3279}
  errors: [null, null, null, null, 0.345, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.004801, dual_lr: 0.007203, kp: 0.1915, nu: 0.3682}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.3271}
  errors: [null, null, null, null, 0.3537, 0.3402, null, null, null, null, null]
