format: 2
solver: {lr: 0.04711, dual_lr: 0.06364, kp: 4.27, nu: 0.1719}
provenance:
  study: b5382ed9539afcea
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.09439, dual_lr: 0.1123, kp: 1.989, nu: 0.1845}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.02431}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.08222, dual_lr: 0.07969, kp: 1.858, nu: 0.1224}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.02366}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05741, dual_lr: 0.09343, kp: 4.891, nu: 0.1861}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.02483}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04972, dual_lr: 0.05489, kp: 2.107, nu: 0.2978}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.02425}
  errors: [null, null, null, null, null, null, null, null, null, 0.004009, null]
- seed: 4
  solver: {lr: 0.04711, dual_lr: 0.06364, kp: 4.27, nu: 0.1719}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.02398}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.06894, dual_lr: 0.02449, kp: 3.797, nu: 0.1118}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.02283}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03096, dual_lr: 0.06245, kp: 6.005, nu: 0.6937}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.02392}
  errors: [null, null, null, null, null, null, 0.0764, null, null, null, null]
- seed: 7
  solver: {lr: 0.05649, dual_lr: 0.23, kp: 28.74, nu: 0.8254}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.02501}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02315, dual_lr: 0.05991, kp: 5.868, nu: 0.1662}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.02467}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.07818, dual_lr: 0.02642, kp: 1.86, nu: 0.1124}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.02304}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
