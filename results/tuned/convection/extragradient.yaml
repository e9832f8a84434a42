format: 2
solver: {lr: 0.04435, dual_lr: 0.004246}
provenance:
  study: ca8f8b2bfe1dd9e7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.03177, dual_lr: 0.02895}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.2756}
  errors: [null, null, 0.03185, null, null, null, 0.02029, null, null, null, null]
- seed: 1
  solver: {lr: 0.04056, dual_lr: 0.438}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.3053}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0247, dual_lr: 1.426}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.3531}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03644, dual_lr: 0.4312}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.3256}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.06501, dual_lr: 0.003444}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.3928}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07547, dual_lr: 0.002728}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.3385}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07888, dual_lr: 0.0265}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.1356}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05826, dual_lr: 0.0365}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.3633}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09632, dual_lr: 0.005265}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.812}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04435, dual_lr: 0.004246}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.2895}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
