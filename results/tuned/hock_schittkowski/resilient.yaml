format: 2
solver: {lr: 0.01946, dual_lr: 9.871, cost: 75.57}
provenance:
  study: 696435856c82185c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.474, dual_lr: 12.47, cost: 62.65}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.2058}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06085, dual_lr: 17.4, cost: 105.7}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.2027}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02512, dual_lr: 19.63, cost: 167.3}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2091}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06393, dual_lr: 0.002359, cost: 6.123}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.2069}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.7845, dual_lr: 0.001214, cost: 142.6}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1969}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01558, dual_lr: 3.661, cost: 21.71}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.198}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04074, dual_lr: 27.04, cost: 209.2}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.2154}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01946, dual_lr: 9.871, cost: 75.57}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.222}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.009324, dual_lr: 12.3, cost: 89.09}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.1977}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.2588, dual_lr: 0.0009236, cost: 169.2}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2428}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
