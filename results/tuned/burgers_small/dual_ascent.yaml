format: 2
solver: {lr: 0.1899, dual_lr: 1.012}
provenance:
  study: 0233f6f8f3f4b589
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.2111, dual_lr: 1.341}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.5202}
  errors: [0.2824, null, null, null, null, null, 0.285, null, null, 0.4064, null]
- seed: 1
  solver: {lr: 0.1305, dual_lr: 1.063}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.4947}
  errors: [null, 0.3357, null, null, null, 0.4823, null, null, 0.4954, null, null]
- seed: 2
  solver: {lr: 0.1277, dual_lr: 2.456}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.5319}
  errors: [null, null, 0.3277, null, 0.2973, 0.5791, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1822, dual_lr: 2.291}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.5128}
  errors: [null, 0.2611, null, null, null, null, null, null, 0.3757, null, null]
- seed: 4
  solver: {lr: 0.2161, dual_lr: 0.7734}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.537}
  errors: [null, null, null, null, 0.2893, null, null, 0.6376, 0.3966, null, 0.278]
- seed: 5
  solver: {lr: 0.061, dual_lr: 1.31}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.5255}
  errors: [null, null, null, 0.3498, null, null, 0.4147, null, null, 0.3403, null]
- seed: 6
  solver: {lr: 0.1899, dual_lr: 1.012}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.5046}
  errors: [0.3996, null, null, null, null, null, 0.2665, null, null, 0.8677, null]
- seed: 7
  solver: {lr: 0.07489, dual_lr: 1.701}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.5377}
  errors: [0.4473, null, null, 0.441, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01314, dual_lr: 4.575}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.5329}
  errors: [null, null, null, null, 0.326, null, null, 0.3611, null, null, 0.4405]
- seed: 9
  solver: {lr: 0.1697, dual_lr: 1.574}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.5168}
  errors: [0.4363, null, null, 0.3316, null, null, null, null, null, 0.2713, null]
