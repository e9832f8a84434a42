format: 2
solver: {lr: 0.1495, dual_lr: 0.009609}
provenance:
  study: 6a1de64e7249c3c0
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
  solver: {lr: 0.1039, dual_lr: 0.0996}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.06351}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.01827, dual_lr: 0.03434}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.09168}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1495, dual_lr: 0.009609}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.09815}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1626, dual_lr: 0.003478}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.06178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.2097, dual_lr: 0.01644}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.09289}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09023, dual_lr: 0.004325}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.09994}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.4061, dual_lr: 0.006736}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.05888}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0189, dual_lr: 0.003513}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.05972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.07137, dual_lr: 0.2158}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.09317}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.3233, dual_lr: 0.007918}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.06152}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
