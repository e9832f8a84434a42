format: 2
solver: {lr: 0.462, dual_lr: 1.309, rho: 18.9}
provenance:
  study: 417daf69cb8a80e9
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
  solver: {lr: 0.1102, dual_lr: 0.2392, rho: 22.74}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.02413}
  errors: [null, null, null, null, null, null, null, null, null, 0.006989, null]
- seed: 1
  solver: {lr: 0.04002, dual_lr: 1.344, rho: 34.59}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.0237}
  errors: [0.0002004, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.9, dual_lr: 0.06417, rho: 10.76}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.02457}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1263, dual_lr: 0.1036, rho: 1.716}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.02383}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03951, dual_lr: 0.02985, rho: 2.795}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.02401}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.05698, dual_lr: 2.45, rho: 71.17}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.02282}
  errors: [null, null, 8.135e-05, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0863, dual_lr: 1.717, rho: 92.64}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.02392}
  errors: [null, null, 0.0003569, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.462, dual_lr: 1.309, rho: 18.9}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.0249}
  errors: [0.0002048, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0579, dual_lr: 0.08388, rho: 1.243}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.02425}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.2124, dual_lr: 0.3421, rho: 5.298}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.02237}
  errors: [null, null, 0.0003404, null, null, null, null, null, null, null, null]
