format: 2
solver: {lr: 0.05043, dual_lr: 1.158, rho: 83.81}
provenance:
  study: 2eb45448f5165d06
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.04708, dual_lr: 2.791, rho: 40.13}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.02429}
  errors: [null, null, null, null, null, null, 0.0001377, null, null, null, null]
- seed: 1
  solver: {lr: 0.2472, dual_lr: 2.918, rho: 53.14}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.02366}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.0005851]
- seed: 2
  solver: {lr: 0.05043, dual_lr: 1.158, rho: 83.81}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.02484}
  errors: [null, null, 0.0004177, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03222, dual_lr: 0.02595, rho: 1.13}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.02424}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.6977, dual_lr: 0.0425, rho: 2.803}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.02397}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08445, dual_lr: 0.6192, rho: 37.03}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.02282}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.0002406]
- seed: 6
  solver: {lr: 0.07781, dual_lr: 0.07347, rho: 8.797}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.02391}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05952, dual_lr: 0.02845, rho: 0.5733}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.02502}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02857, dual_lr: 0.7105, rho: 91.78}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.02466}
  errors: [null, 0.3341, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.08266, dual_lr: 0.08721, rho: 2.768}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.02304}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
