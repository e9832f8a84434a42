format: 2
solver: {lr: 0.06853, dual_lr: 0.3576, rho: 0.009202}
provenance:
  study: 5cd38c379f45caf5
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
  solver: {lr: 0.106, dual_lr: 0.4216, rho: 0.05464}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.6309}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06733, dual_lr: 0.313, rho: 0.003584}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.6211}
  errors: [null, null, null, null, null, null, null, null, null, 0.1332, null]
- seed: 2
  solver: {lr: 0.09258, dual_lr: 0.4461, rho: 0.06511}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.6}
  errors: [null, null, null, 0.3553, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1248, dual_lr: 5.104, rho: 14.95}
  seeds: [4000]
  best_trial: 10
  untuned: {solved: false, error: 0.643}
  errors: [null, null, null, null, null, null, null, null, 0.2441, null, null]
- seed: 4
  solver: {lr: 0.06853, dual_lr: 0.3576, rho: 0.009202}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.6451}
  errors: [0.3584, null, null, null, null, null, 0.1655, null, null, null, null]
- seed: 5
  solver: {lr: 0.08496, dual_lr: 0.5935, rho: 0.01224}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.6171}
  errors: [null, null, null, 0.2751, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.08606, dual_lr: 0.4275, rho: 0.8984}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.6218}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.04959, dual_lr: 1.288, rho: 0.657}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.6237}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03305, dual_lr: 0.327, rho: 1.147}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.6297}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.07577, dual_lr: 2.942, rho: 0.07168}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.6328}
  errors: [null, null, null, null, null, null, 0.3165, null, null, null, null]
