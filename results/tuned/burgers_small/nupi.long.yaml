format: 2
solver: {lr: 0.01283, dual_lr: 1.997, kp: 0.1767, nu: 0.0004743}
provenance:
  study: 4f96aac53eaa0d94
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03563, dual_lr: 1.599, kp: 0.1229, nu: 0.5676}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.3526}
  errors: [0.3744, null, 0.2901]
- seed: 1
  solver: {lr: 0.01864, dual_lr: 2.322, kp: 0.01136, nu: 0.9682}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.3485}
  errors: [0.461, 0.2914, null]
- seed: 2
  solver: {lr: 0.001487, dual_lr: 0.2585, kp: 0.1114, nu: 0.5274}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.3692}
  errors: [0.3611, null, 0.3657]
- seed: 3
  solver: {lr: 0.004044, dual_lr: 0.114, kp: 0.007815, nu: 0.4516}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.3106}
  errors: [0.3525, null, null]
- seed: 4
  solver: {lr: 0.06964, dual_lr: 0.1993, kp: 0.06797, nu: 0.3109}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.3258}
  errors: [null, null, 0.1713]
- seed: 5
  solver: {lr: 0.01283, dual_lr: 1.997, kp: 0.1767, nu: 0.0004743}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.2776}
  errors: [0.3962, null, 0.2696]
- seed: 6
  solver: {lr: 0.05988, dual_lr: 4.028, kp: 0.1229, nu: 0.4616}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: 0.31}
  errors: [0.2892, 0.3209, null]
- seed: 7
  solver: {lr: 0.09186, dual_lr: 0.2777, kp: 3.429, nu: 0.04377}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.2202}
  errors: [null, 0.3065, 0.1717]
- seed: 8
  solver: {lr: 0.0009611, dual_lr: 4.898, kp: 0.00798, nu: 0.7579}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.3534}
  errors: [null, null, 0.6101]
- seed: 9
  solver: {lr: 0.06324, dual_lr: 0.2161, kp: 1.356, nu: 0.6146}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.3633}
  errors: [null, 0.303, null]
