format: 2
solver: {lr: 0.1794, dual_lr: 1.396}
provenance:
  study: 3cf26699f02c3117
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.3308, dual_lr: 2.386}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.5834}
  errors: [null, null, 0.5187, null, null, 0.3103, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.3827, dual_lr: 1.147}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.5558}
  errors: [0.3976, null, null, 0.3111, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.203, dual_lr: 3.678}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.6}
  errors: [null, 0.3445, null, null, null, 0.3127, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1794, dual_lr: 1.396}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.5898}
  errors: [0.3233, null, null, 0.4399, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07926, dual_lr: 1.782}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.5986}
  errors: [null, null, null, 0.3129, null, 0.9155, null, null, 0.3948, null, null]
- seed: 5
  solver: {lr: 0.2755, dual_lr: 0.4455}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.5779}
  errors: [null, 0.316, null, null, null, 0.2733, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.381, dual_lr: 0.6553}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.561}
  errors: [null, null, null, null, null, null, 0.4137, null, null, 0.2675, null]
- seed: 7
  solver: {lr: 0.245, dual_lr: 4.671}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.6187}
  errors: [null, null, 0.3446, null, null, 0.3568, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02272, dual_lr: 9.053}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.5878}
  errors: [null, null, null, null, null, null, null, 0.3424, 0.4058, null, null]
- seed: 9
  solver: {lr: 0.2446, dual_lr: 10.43}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.5732}
  errors: [null, 0.3526, null, null, null, null, null, null, null, null, 0.4112]
