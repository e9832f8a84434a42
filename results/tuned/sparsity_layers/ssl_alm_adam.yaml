format: 2
solver: {lr: 0.9287, dual_lr: 0.06185, rho: 0.02631}
provenance:
  study: 1dcb0d7fd0ddae55
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.01071, dual_lr: 0.08613, rho: 3.41}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2646}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.5175, dual_lr: 0.001188, rho: 36.57}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.2746}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03737, dual_lr: 0.06747, rho: 0.116}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2486}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02971, dual_lr: 0.07851, rho: 0.1571}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.2662}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.9287, dual_lr: 0.06185, rho: 0.02631}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.2626}
  errors: [null, null, null, null, null, null, null, 0.6294, null, null, null]
- seed: 5
  solver: {lr: 0.5934, dual_lr: 0.07294, rho: 1.384}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.3273}
  errors: [null, null, null, null, null, 0.7792, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.09532, dual_lr: 0.1033, rho: 0.5614}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2735}
  errors: [null, null, null, null, null, null, null, null, 0.6983, null, null]
- seed: 7
  solver: {lr: 0.5969, dual_lr: 0.07578, rho: 0.01094}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.2617}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2521, dual_lr: 0.08516, rho: 1.845}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.3146}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.8422]
- seed: 9
  solver: {lr: 0.0116, dual_lr: 18.28, rho: 0.03763}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.319}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
