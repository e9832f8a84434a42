format: 2
solver: {lr: 0.1604, dual_lr: 1.881}
provenance:
  study: 26748fd452c31cf6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.05041, dual_lr: 0.004742}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.04807, dual_lr: 0.6706}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.3323}
  errors: [null, null, null, null, null, null, null, 0.2495, null, null, null]
- seed: 2
  solver: {lr: 0.1604, dual_lr: 1.881}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.3349}
  errors: [null, 0.2453, null, 0.2387, null, null, null, 0.3042, null, null, null]
- seed: 3
  solver: {lr: 0.1354, dual_lr: 0.7371}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.3428}
  errors: [0.3157, null, null, null, 0.2372, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1511, dual_lr: 1.513}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, 0.2299, null, null, null, null, null, null, null, 0.233]
- seed: 5
  solver: {lr: 0.2408, dual_lr: 0.6433}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04395, dual_lr: 0.9855}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.3367}
  errors: [null, null, null, 0.2701, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.07752, dual_lr: 2.022}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null, null, null, null, 0.3051, null, null, null, null]
- seed: 8
  solver: {lr: 0.3346, dual_lr: 0.00147}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.3395}
  errors: [null, null, null, 0.2395, 0.3224, null, null, 0.2291, null, null, null]
- seed: 9
  solver: {lr: 0.03848, dual_lr: 0.4675}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, null, null, 0.2521, null, null, null, null, null]
