format: 2
solver: {lr: 0.1327, dual_lr: 1.755, rho: 0.08117}
provenance:
  study: be0d21d8bfe2f93a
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1327, dual_lr: 1.755, rho: 0.08117}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.5354}
  errors: [0.3341, null, 0.3262, 0.3864, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.2023, dual_lr: 1.543, rho: 1.335}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.5347}
  errors: [0.6177, null, null, 0.3243, null, null, null, null, null, 0.3035, null]
- seed: 2
  solver: {lr: 0.1085, dual_lr: 1.987, rho: 0.002007}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: false, error: 0.5338}
  errors: [null, 0.3532, null, null, 0.6312, null, null, null, null, null, 0.2835]
- seed: 3
  solver: {lr: 0.1829, dual_lr: 2.38, rho: 0.1927}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.5339}
  errors: [null, null, null, null, null, null, null, null, 0.3317, null, null]
- seed: 4
  solver: {lr: 0.126, dual_lr: 1.381, rho: 19.67}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.5522}
  errors: [null, null, 0.3747, null, null, 0.3586, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1851, dual_lr: 3.711, rho: 0.01843}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.5299}
  errors: [0.3949, null, null, 0.3407, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03899, dual_lr: 1.358, rho: 0.009424}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.5046}
  errors: [null, null, null, null, null, 0.635, null, null, 0.37, null, null]
- seed: 7
  solver: {lr: 0.1521, dual_lr: 1.43, rho: 1.837}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.5644}
  errors: [null, null, 0.6043, null, null, 0.3324, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0633, dual_lr: 12.13, rho: 1.525}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.5289}
  errors: [0.3492, null, null, 0.5765, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04411, dual_lr: 6.779, rho: 0.004465}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.5288}
  errors: [0.5196, null, null, null, null, null, 0.3829, null, null, 0.3671, null]
