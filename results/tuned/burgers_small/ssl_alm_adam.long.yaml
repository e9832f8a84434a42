format: 2
solver: {lr: 0.08907, dual_lr: 0.8322, rho: 0.03011}
provenance:
  study: 1c68cec57b31b244
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02028, dual_lr: 16.55, rho: 33.99}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.3734}
  errors: [null, 0.3007, 0.2802]
- seed: 1
  solver: {lr: 0.1504, dual_lr: 0.2792, rho: 0.04858}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.3669}
  errors: [0.2168, null, null]
- seed: 2
  solver: {lr: 0.1892, dual_lr: 0.5865, rho: 0.01547}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.379}
  errors: [null, 0.2283, 0.4822]
- seed: 3
  solver: {lr: 0.04648, dual_lr: 0.8734, rho: 0.08353}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.3694}
  errors: [null, 0.536, 0.1733]
- seed: 4
  solver: {lr: 0.08907, dual_lr: 0.8322, rho: 0.03011}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.3722}
  errors: [null, 0.5579, 0.2722]
- seed: 5
  solver: {lr: 0.02895, dual_lr: 25.54, rho: 0.00154}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.371}
  errors: [0.3709, null, 0.3132]
- seed: 6
  solver: {lr: 0.2126, dual_lr: 0.1291, rho: 0.08389}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.3669}
  errors: [null, 0.1725, 0.5241]
- seed: 7
  solver: {lr: 0.003165, dual_lr: 12.99, rho: 3.622}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.3736}
  errors: [null, null, 0.4101]
- seed: 8
  solver: {lr: 0.04262, dual_lr: 0.8961, rho: 4.488}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.3845}
  errors: [null, 0.3908, 0.2504]
- seed: 9
  solver: {lr: 0.1073, dual_lr: 1.257, rho: 0.003444}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.3709}
  errors: [null, 0.3424, null]
