format: 2
solver: {lr: 0.01769, dual_lr: 20.06, cost: 683.0}
provenance:
  study: ee9fa89931c6ce4c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06722, dual_lr: 0.005441, cost: 4.274}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.5314}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.001485, dual_lr: 0.04597, cost: 268.7}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.5024}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.003701, dual_lr: 0.2106, cost: 230.6}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.5182}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.006296, dual_lr: 0.03653, cost: 4.218}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.4848}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.1433, dual_lr: 2.311, cost: 18.58}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.5124}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.0194, dual_lr: 0.1163, cost: 246.4}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.5249}
  errors: [null, null, 0.3286]
- seed: 6
  solver: {lr: 0.02135, dual_lr: 2.052, cost: 263.5}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.4998}
  errors: [null, null, 0.3159]
- seed: 7
  solver: {lr: 0.001093, dual_lr: 13.7, cost: 517.1}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.5118}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.04942, dual_lr: 0.015, cost: 5.594}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.5069}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.01769, dual_lr: 20.06, cost: 683.0}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.504}
  errors: [null, null, 0.3115]
