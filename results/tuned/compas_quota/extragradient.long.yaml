format: 2
solver: {proxy: true, lr: 0.2357, dual_lr: 0.01236}
provenance:
  study: c16039033712278c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.387}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.2357, dual_lr: 0.01236}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.3401}
  errors: [null, 0.3504, 0.3456]
- seed: 2
  solver: {proxy: false, lr: 0.1501, dual_lr: 0.03474}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.3377}
  errors: [null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.06601, dual_lr: 0.02041}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: 0.3377}
  errors: [null, null, 0.3413]
- seed: 4
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3433}
  errors: [null, null, 0.351]
- seed: 5
  solver: {proxy: false, lr: 0.1975, dual_lr: 0.006867}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.3385}
  errors: [null, null, 0.3699]
- seed: 6
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.3611}
  errors: [null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1831, dual_lr: 0.0155}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3449}
  errors: [null, null, 0.3251]
- seed: 8
  solver: {proxy: true, lr: 0.04242, dual_lr: 0.25}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.3304}
  errors: [null, 0.338, null]
- seed: 9
  solver: {proxy: false, lr: 0.1947, dual_lr: 0.09456}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.3393}
  errors: [null, null, null]
