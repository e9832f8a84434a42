format: 2
solver: {lr: 0.2426, dual_lr: 0.07298, cost: 215.8}
provenance:
  study: c869e2642229c4ce
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0681, dual_lr: 0.1111, cost: 0.7169}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: -10.3}
  errors: [null, -0.2126, -0.8133, null, null, -8.205, null, -0.04695, null, null, null]
- seed: 1
  solver: {lr: 0.2809, dual_lr: 0.08682, cost: 0.1425}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: -10.09}
  errors: [null, -8.683, null, -1.172, -5.606, null, null, -8.654, null, -6.982, null]
- seed: 2
  solver: {lr: 0.09852, dual_lr: 0.02705, cost: 0.1497}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: -10.22}
  errors: [null, null, -1.943, null, -6.855, null, null, null, -0.1768, null, null]
- seed: 3
  solver: {lr: 0.04, dual_lr: 0.01, cost: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: -9.205}
  errors: [null, null, -0.2151, null, -8.077, null, null, null, -0.6238, null, -8.801]
- seed: 4
  solver: {lr: 0.1348, dual_lr: 0.02324, cost: 6.082}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: -9.996}
  errors: [null, -0.3403, null, null, null, null, null, -0.1266, null, -8.329, null]
- seed: 5
  solver: {lr: 0.1143, dual_lr: 0.1484, cost: 0.521}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: -10.28}
  errors: [null, null, null, -1.254, null, null, null, null, null, -0.0569, null]
- seed: 6
  solver: {lr: 0.2426, dual_lr: 0.07298, cost: 215.8}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: -10.19}
  errors: [-7.813, null, null, null, -0.2606, null, -8.804, null, null, null, -8.646]
- seed: 7
  solver: {lr: 0.01619, dual_lr: 0.01078, cost: 1.776}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: -10.01}
  errors: [null, -7.3, null, -0.06372, null, null, null, null, null, -0.3442, null]
- seed: 8
  solver: {lr: 0.9413, dual_lr: 0.3105, cost: 4.917}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: -10.71}
  errors: [null, -8.776, null, -0.1798, null, null, null, -8.348, null, -0.2993, null]
- seed: 9
  solver: {lr: 0.6583, dual_lr: 0.1751, cost: 55.63}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: -10.54}
  errors: [-0.5968, -7.986, null, -8.531, null, null, null, -0.5069, null, -8.64, null]
