format: 2
solver: {lr: 0.07319, dual_lr: 4.631}
provenance:
  study: a4ca988878486f66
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
  solver: {lr: 0.1564, dual_lr: 0.8832}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05148, dual_lr: 5.216}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.08357}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1007, dual_lr: 2.241}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, 0.039, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03625, dual_lr: 0.298}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07319, dual_lr: 4.631}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.04735}
  errors: [null, null, null, null, null, null, null, 0.03064, null, null, null]
- seed: 5
  solver: {lr: 0.05743, dual_lr: 16.87}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.07521}
  errors: [null, 0.05014, null, null, null, null, null, 0.03621, null, null, null]
- seed: 6
  solver: {lr: 0.04914, dual_lr: 5.702}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, 0.03621, null, null, null]
- seed: 7
  solver: {lr: 0.04893, dual_lr: 2.942}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03991, dual_lr: 2.209}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02843, dual_lr: 9.346}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.04457}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
