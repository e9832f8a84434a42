format: 2
solver: {lr: 0.03403, dual_lr: 2.924, cost: 897.9}
provenance:
  study: 6abf86081b4eb39f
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2634, dual_lr: 0.9185, cost: 879.7}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.5397}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1146, dual_lr: 1.446, cost: 730.7}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.5229}
  errors: [null, null, null, null, null, null, 0.3187, null, null, null, null]
- seed: 2
  solver: {lr: 0.04764, dual_lr: 4.245, cost: 617.8}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.5586}
  errors: [null, null, null, null, null, null, null, 0.3523, null, null, null]
- seed: 3
  solver: {lr: 0.005275, dual_lr: 1.101, cost: 637.5}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.5399}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.2714, dual_lr: 1.976, cost: 451.9}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.5621}
  errors: [null, null, null, null, null, 0.2937, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01568, dual_lr: 5.884, cost: 602.7}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.5508}
  errors: [null, null, 0.373, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.00911, dual_lr: 3.595, cost: 786.2}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.5273}
  errors: [null, null, 0.3849, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.009191, dual_lr: 6.345, cost: 669.9}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.5675}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.291, dual_lr: 0.6466, cost: 421.8}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.5564}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03403, dual_lr: 2.924, cost: 897.9}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.5429}
  errors: [0.3244, null, 0.4004, null, null, null, null, null, null, null, null]
