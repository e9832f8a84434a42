format: 2
solver: {proxy: false, lr: 0.02598, dual_lr: 0.07412}
provenance:
  study: 46388411ad70996e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.06379, dual_lr: 0.1237}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3879}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.04902, dual_lr: 0.003299}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.3385}
  errors: [0.3472, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.02598, dual_lr: 0.07412}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.332}
  errors: [0.3521, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.1583, dual_lr: 0.008864}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.3611}
  errors: [null, 0.3477, null]
- seed: 4
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3498}
  errors: [null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.05691, dual_lr: 0.1228}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.3377}
  errors: [null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.04664, dual_lr: 0.001683}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.3571}
  errors: [null, null, 0.3359]
- seed: 7
  solver: {proxy: false, lr: 0.03053, dual_lr: 0.1742}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.3449}
  errors: [null, 0.3305, null]
- seed: 8
  solver: {proxy: true, lr: 0.1436, dual_lr: 0.008664}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.3352}
  errors: [null, 0.3467, 0.3494]
- seed: 9
  solver: {proxy: true, lr: 0.0008497, dual_lr: 0.001543}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.3336}
  errors: [null, null, 0.3369]
