format: 2
solver: {lr: 0.1071, dual_lr: 2.858, kp: 3.205, nu: 0.4096}
provenance:
  study: 1dea753d6c57418f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0921, dual_lr: 0.2903, kp: 12.91, nu: 0.5905}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.6309}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0406, dual_lr: 0.1312, kp: 3.16, nu: 0.6775}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.6211}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.149, dual_lr: 0.8147, kp: 3.169, nu: 0.569}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.6}
  errors: [null, 0.5955, null, null, null, null, null, 0.2946, null, null, null]
- seed: 3
  solver: {lr: 0.09494, dual_lr: 5.077, kp: 1.98, nu: 0.565}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.643}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1071, dual_lr: 2.858, kp: 3.205, nu: 0.4096}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.6451}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07057, dual_lr: 0.2201, kp: 0.002892, nu: 0.4207}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.6171}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06105, dual_lr: 11.93, kp: 3.221, nu: 0.3678}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.6218}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06236, dual_lr: 0.1995, kp: 0.007502, nu: 0.7626}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.6237}
  errors: [null, null, null, 0.111, null, null, null, 0.2852, null, null, null]
- seed: 8
  solver: {lr: 0.05193, dual_lr: 0.1508, kp: 1.995, nu: 0.5728}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.6297}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0527, dual_lr: 1.747, kp: 13.98, nu: 0.6404}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.6328}
  errors: [null, 0.1432, null, null, null, null, null, null, null, null, null]
