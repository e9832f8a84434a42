format: 2
solver: {lr: 0.001653, dual_lr: 0.005196}
provenance:
  study: b8677fa6541991f2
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
  solver: {lr: 0.04829, dual_lr: 0.001867}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.09464}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.00712, dual_lr: 0.004865}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.03104}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.005034, dual_lr: 0.002262}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.2727}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.001049, dual_lr: 0.008947}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.1988}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.09448, dual_lr: 0.001448}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.118}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02169, dual_lr: 0.001556}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.2262}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1477, dual_lr: 0.0009818}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.001653, dual_lr: 0.005196}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.6587}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0003869, dual_lr: 4.515}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.02036}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.002943, dual_lr: 0.006741}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.1158}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
