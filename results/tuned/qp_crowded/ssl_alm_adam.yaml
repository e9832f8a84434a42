format: 2
solver: {lr: 0.07856, dual_lr: 7.564, rho: 8.649}
provenance:
  study: 9044f029cc4867ab
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.008114, dual_lr: 0.03658, rho: 0.01444}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 1.206}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02107, dual_lr: 0.702, rho: 1.119}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 1.204}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01885, dual_lr: 0.08741, rho: 0.01345}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 1.204}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07856, dual_lr: 7.564, rho: 8.649}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 1.205}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05781, dual_lr: 0.02868, rho: 0.004962}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 1.204}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04278, dual_lr: 0.1423, rho: 0.00181}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 1.205}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01147, dual_lr: 1.172, rho: 0.03584}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 1.204}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01834, dual_lr: 0.1299, rho: 0.004428}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 1.199}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1319, dual_lr: 5.575, rho: 3.935}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 1.2}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01849, dual_lr: 16.41, rho: 0.002436}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 1.202}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
