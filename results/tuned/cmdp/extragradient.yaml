format: 2
solver: {lr: 0.6519, dual_lr: 2.008}
provenance:
  study: 80127966f4181e59
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1078, dual_lr: 0.3286}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: -13.69}
  errors: [-6.06, null, null, -5.836, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1973, dual_lr: 1.923}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: -15.5}
  errors: [null, null, null, null, -6.255, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.7367, dual_lr: 7.154}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: -13.29}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.6469, dual_lr: 0.7815}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: -11.9}
  errors: [null, -9.795, null, null, -6.885, null, null, -8.208, null, null, null]
- seed: 4
  solver: {lr: 0.6519, dual_lr: 2.008}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: -11.67}
  errors: [null, null, -9.722, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 1.254, dual_lr: 4.961}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: -11.68}
  errors: [null, -8.564, null, null, null, -9.924, null, -9.441, null, null, null]
- seed: 6
  solver: {lr: 0.2214, dual_lr: 3.586}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: -10.39}
  errors: [null, -9.744, null, null, null, null, null, null, null, -9.344, null]
- seed: 7
  solver: {lr: 0.1826, dual_lr: 0.08803}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: -12.99}
  errors: [-9.431, null, -7.53, null, null, null, null, null, -8.783, null, null]
- seed: 8
  solver: {lr: 0.1439, dual_lr: 0.8176}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: -13.94}
  errors: [null, -6.929, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 1.927, dual_lr: 3.34}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: -12.96}
  errors: [null, null, null, null, null, -8.15, null, null, null, null, null]
