format: 2
solver: {lr: 0.0553, dual_lr: 1.698, cost: 341.8}
provenance:
  study: 4be012b1985629bc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.0673, dual_lr: 0.3776, cost: 812.1}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.0482}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.09948, dual_lr: 0.2334, cost: 65.6}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.06245}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0328, dual_lr: 0.1975, cost: 190.5}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.03427}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04705, dual_lr: 2.006, cost: 533.7}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.04424}
  errors: [null, null, null, 0.009828, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1195, dual_lr: 0.4296, cost: 120.5}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.04278}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0668, dual_lr: 0.3128, cost: 173.3}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.05239}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03966, dual_lr: 0.07149, cost: 0.9589}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.05603}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0553, dual_lr: 1.698, cost: 341.8}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.04905}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1446, dual_lr: 1.905, cost: 785.9}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.03813}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.00757]
- seed: 9
  solver: {lr: 0.05615, dual_lr: 0.0815, cost: 12.07}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.05304}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
