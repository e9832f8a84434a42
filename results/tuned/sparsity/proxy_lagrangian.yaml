format: 2
solver: {lr: 0.05119, dual_lr: 12.26}
provenance:
  study: 11ea5e77ef0ba393
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1426, dual_lr: 0.3488}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.1152}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06066, dual_lr: 7.67}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.1057}
  errors: [0.3145, null, 0.8115, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05119, dual_lr: 12.26}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.1788}
  errors: [null, null, null, 0.3055, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04979, dual_lr: 1.963}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.1313}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05649, dual_lr: 4.813}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.1214}
  errors: [null, 0.596, null, null, null, 0.8165, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09955, dual_lr: 3.07}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.1391}
  errors: [null, null, null, 0.6015, null, null, null, null, null, 0.5525, null]
- seed: 6
  solver: {lr: 0.1061, dual_lr: 11.0}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.1233}
  errors: [0.3715, null, null, null, 0.423, null, 0.8655, null, null, null, null]
- seed: 7
  solver: {lr: 0.07059, dual_lr: 18.74}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.1342}
  errors: [null, null, null, null, null, null, null, null, null, 0.285, null]
- seed: 8
  solver: {lr: 0.07581, dual_lr: 44.05}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1512}
  errors: [null, null, null, null, null, null, 0.291, null, null, null, null]
- seed: 9
  solver: {lr: 0.05512, dual_lr: 2.597}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1092}
  errors: [null, null, null, null, 0.6965, null, 0.525, null, null, null, 0.44]
