format: 2
solver: {lr: 0.0356, dual_lr: 0.8006}
provenance:
  study: 534fefd8004521bf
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1135, dual_lr: 13.29}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.3631}
  errors: [0.2314, 0.3207, null]
- seed: 1
  solver: {lr: 0.06889, dual_lr: 1.862}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.3365}
  errors: [null, 0.2757, 0.4789]
- seed: 2
  solver: {lr: 0.0356, dual_lr: 0.8006}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.3627}
  errors: [null, null, 0.1671]
- seed: 3
  solver: {lr: 0.001316, dual_lr: 6.153}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.2777}
  errors: [null, null, 0.9695]
- seed: 4
  solver: {lr: 0.001202, dual_lr: 0.7271}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.3568}
  errors: [null, 0.7434, null]
- seed: 5
  solver: {lr: 0.001431, dual_lr: 4.428}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.3164}
  errors: [0.4256, null, 0.3115]
- seed: 6
  solver: {lr: 0.01192, dual_lr: 0.1423}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.2764}
  errors: [null, 0.2982, null]
- seed: 7
  solver: {lr: 0.003071, dual_lr: 2.793}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3457}
  errors: [0.3317, null, 0.4213]
- seed: 8
  solver: {lr: 0.03811, dual_lr: 0.2775}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.3614}
  errors: [0.234, 0.6723, null]
- seed: 9
  solver: {lr: 0.01472, dual_lr: 6.933}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: 0.3477}
  errors: [0.3407, null, null]
