format: 2
solver: {lr: 0.05545, dual_lr: 1.709}
provenance:
  study: 08f9c97203d18f66
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.0374, dual_lr: 1.454}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.6193}
  errors: [null, null, null, null, null, 0.4078, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05545, dual_lr: 1.709}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.6076}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.08167, dual_lr: 3.078}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.5689}
  errors: [null, null, null, 0.1642, null, 0.4272, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07405, dual_lr: 1.161}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.634}
  errors: [null, 0.1256, null, null, null, null, null, null, null, 0.5353, null]
- seed: 4
  solver: {lr: 0.05021, dual_lr: 0.964}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.626}
  errors: [null, null, null, null, null, null, null, 0.4961, null, null, null]
- seed: 5
  solver: {lr: 0.1072, dual_lr: 0.5728}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.6178}
  errors: [null, null, null, null, null, 0.1279, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05306, dual_lr: 3.326}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.6144}
  errors: [null, null, null, null, 0.6909, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0517, dual_lr: 2.789}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 0.6187}
  errors: [0.2761, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.05568, dual_lr: 5.521}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.6397}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.09306, dual_lr: 1.713}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.623}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
