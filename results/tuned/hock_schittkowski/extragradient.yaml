format: 2
solver: {lr: 3.437, dual_lr: 0.008583}
provenance:
  study: d3c2a7b09fb012d7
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
  solver: {lr: 0.05071, dual_lr: 1.642}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.06351}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.3232, dual_lr: 0.01129}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.09168}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.5218, dual_lr: 0.009609}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.09815}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 3.437, dual_lr: 0.008583}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.06178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.2201, dual_lr: 0.005357}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.09289}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04557, dual_lr: 0.0161}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.09994}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07853, dual_lr: 0.01561}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.05888}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02141, dual_lr: 0.00509}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.05972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 1.039, dual_lr: 0.008203}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.09317}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 2.116, dual_lr: 0.04255}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.06152}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
