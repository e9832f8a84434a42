format: 2
solver: {lr: 0.05674, dual_lr: 0.001475}
provenance:
  study: eeb8babab1173c98
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03228, dual_lr: 7.267}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.2756}
  errors: [null, null, null, null, 0.05026, null, null, null, null, null, 0.05196]
- seed: 1
  solver: {lr: 0.06957, dual_lr: 0.0006714}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.3053}
  errors: [null, null, 0.05372, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05674, dual_lr: 0.001475}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.3531}
  errors: [null, null, null, null, null, null, null, null, 0.05675, null, null]
- seed: 3
  solver: {lr: 0.03734, dual_lr: 0.8291}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.3256}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03208, dual_lr: 0.2153}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.3928}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04219, dual_lr: 0.0003344}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.3385}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04806, dual_lr: 6.809}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1356}
  errors: [null, null, 0.05634, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05314, dual_lr: 0.5603}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.3633}
  errors: [null, null, null, null, null, null, null, 0.06621, null, null, null]
- seed: 8
  solver: {lr: 0.05027, dual_lr: 0.1744}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.812}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1027, dual_lr: 0.3302}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2895}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
