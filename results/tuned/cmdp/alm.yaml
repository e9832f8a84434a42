format: 2
solver: {lr: 0.1291, dual_lr: 0.2807, rho: 5.392}
provenance:
  study: 4c2e5d3b9990fb8e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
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
  solver: {lr: 0.04, dual_lr: 0.1, rho: 15.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: -9.188}
  errors: [null, null, null, -5.762, null, null, null, null, null, -8.543, null]
- seed: 1
  solver: {lr: 0.3439, dual_lr: 1.422, rho: 0.4027}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: -9.689}
  errors: [null, -8.48, null, null, -6.439, null, null, -6.547, null, null, null]
- seed: 2
  solver: {lr: 0.5586, dual_lr: 6.234, rho: 0.02752}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: -9.855}
  errors: [null, null, null, null, -5.123, null, null, null, null, null, -6.775]
- seed: 3
  solver: {lr: 0.2604, dual_lr: 4.262, rho: 0.8972}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: -9.758}
  errors: [null, null, null, -9.189, null, null, null, -7.999, null, -9.772, null]
- seed: 4
  solver: {lr: 0.3142, dual_lr: 0.1697, rho: 11.4}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: -9.683}
  errors: [null, -7.257, null, -9.956, null, null, null, null, null, -8.805, null]
- seed: 5
  solver: {lr: 0.09099, dual_lr: 1.537, rho: 31.93}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: -10.43}
  errors: [null, null, null, -9.646, null, null, -5.678, null, null, -7.995, null]
- seed: 6
  solver: {lr: 0.1496, dual_lr: 0.4842, rho: 4.345}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: -9.723}
  errors: [null, -9.028, null, -9.755, null, null, -5.296, null, null, -5.79, null]
- seed: 7
  solver: {lr: 0.6233, dual_lr: 0.3594, rho: 0.476}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: -9.63}
  errors: [-9.762, null, null, null, -9.315, null, -7.47, null, null, null, -6.933]
- seed: 8
  solver: {lr: 0.1107, dual_lr: 0.461, rho: 28.06}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: -9.69}
  errors: [-8.672, null, -8.38, null, null, null, -9.649, null, null, null, null]
- seed: 9
  solver: {lr: 0.1291, dual_lr: 0.2807, rho: 5.392}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: -9.216}
  errors: [null, -8.036, null, null, null, null, null, -4.066, null, null, null]
