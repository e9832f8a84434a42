format: 2
solver: {lr: 0.8442, dual_lr: 0.1979, rho: 0.04545}
provenance:
  study: b456c689ee21d3c1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.5578, dual_lr: 0.2991, rho: 0.6498}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: -8.214}
  errors: [null, -3.961, null, -8.456, null, null, null, -8.044, null, -5.07, -3.061]
- seed: 1
  solver: {lr: 0.9742, dual_lr: 0.07382, rho: 2.274}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: -8.026}
  errors: [null, null, -0.3026, -9.183, null, -0.3394, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1532, dual_lr: 0.1294, rho: 0.04152}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: -7.94}
  errors: [null, -8.154, null, -0.08131, null, -7.991, -0.3325, null, null, -0.1604, null]
- seed: 3
  solver: {lr: 0.5148, dual_lr: 0.794, rho: 3.173}
  seeds: [4000]
  best_trial: 10
  untuned: {solved: true, error: -8.015}
  errors: [-8.436, null, -0.09352, null, null, null, -8.226, null, -9.11, -0.4436, -5.672]
- seed: 4
  solver: {lr: 0.1158, dual_lr: 0.02131, rho: 0.3302}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: -7.946}
  errors: [-8.758, null, -0.8571, null, null, null, -0.5119, null, -8.41, null, null]
- seed: 5
  solver: {lr: 0.1728, dual_lr: 0.04698, rho: 0.1752}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: -7.997}
  errors: [null, null, -0.5811, -0.3444, -0.2572, null, null, null, null, null, -8.545]
- seed: 6
  solver: {lr: 0.8442, dual_lr: 0.1979, rho: 0.04545}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: -7.912}
  errors: [null, -8.357, null, null, -0.3376, -9.355, null, -3.412, null, null, null]
- seed: 7
  solver: {lr: 0.1445, dual_lr: 0.1591, rho: 0.09616}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: -8.227}
  errors: [null, -0.1407, null, null, null, null, null, -0.3956, null, -8.318, -0.3544]
- seed: 8
  solver: {lr: 0.06614, dual_lr: 0.02526, rho: 0.1291}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: -8.245}
  errors: [-8.154, null, null, null, -0.1639, null, -1.828, null, null, null, -6.343]
- seed: 9
  solver: {lr: 0.09741, dual_lr: 0.034, rho: 0.06363}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: -7.955}
  errors: [null, -9.434, -0.2601, null, null, -0.445, null, -8.663, null, -8.448, null]
