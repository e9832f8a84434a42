format: 2
solver: {lr: 0.08823, dual_lr: 0.8037, rho: 0.1139}
provenance:
  study: ff478276c7f2792c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.07179, dual_lr: 0.774, rho: 0.06478}
  seeds: [1000]
  best_trial: 9
  untuned: {solved: false, error: 0.6435}
  errors: [null, 0.3342, null, null, null, null, null, 0.07683, null, null, null]
- seed: 1
  solver: {lr: 0.07053, dual_lr: 2.632, rho: 8.421}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.6234}
  errors: [null, null, 0.621, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.08161, dual_lr: 0.6875, rho: 7.968}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.618}
  errors: [null, null, 0.5195, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.2404, dual_lr: 0.00179, rho: 8.596}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.6469}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.09356, dual_lr: 2.637, rho: 0.09289}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.6478}
  errors: [null, null, null, null, null, 0.261, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09775, dual_lr: 0.5681, rho: 0.003599}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.6371}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06283, dual_lr: 0.8345, rho: 1.105}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.6266}
  errors: [null, null, null, null, null, 0.09051, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.04161, dual_lr: 1.695, rho: 0.002897}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.6372}
  errors: [null, null, null, null, null, 0.5723, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.08823, dual_lr: 0.8037, rho: 0.1139}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.6339}
  errors: [null, null, null, null, 0.4275, null, null, null, null, null, 0.245]
- seed: 9
  solver: {lr: 0.08802, dual_lr: 0.1973, rho: 0.00101}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.6429}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
