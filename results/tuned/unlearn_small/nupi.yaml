format: 2
solver: {lr: 0.07932, dual_lr: 6.193, kp: 0.171, nu: 0.5984}
provenance:
  study: aca291905832b613
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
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
  solver: {lr: 0.07968, dual_lr: 14.28, kp: 0.001243, nu: 0.07695}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 21.39}
  errors: [null, 49.58, null, 22.19, 9.064, 61.0, null, 22.76, null, 57.48, 11.4]
- seed: 1
  solver: {lr: 0.06342, dual_lr: 7.657, kp: 0.03093, nu: 0.03303}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 21.49}
  errors: [63.21, null, 34.15, 9.675, 57.18, null, 33.59, null, 61.43, 9.36, 22.03]
- seed: 2
  solver: {lr: 0.1221, dual_lr: 1.285, kp: 0.03712, nu: 0.7611}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 20.39}
  errors: [null, 21.39, null, 58.39, 9.497, 37.98, null, 62.9, null, 23.87, null]
- seed: 3
  solver: {lr: 0.04456, dual_lr: 3.808, kp: 0.002056, nu: 0.9608}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 20.09}
  errors: [null, 57.57, null, 16.08, null, 64.39, 9.174, 32.83, null, 47.44, null]
- seed: 4
  solver: {lr: 0.03744, dual_lr: 5.243, kp: 0.0183, nu: 0.01456}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 19.51}
  errors: [40.1, null, null, null, 60.45, 9.256, 21.98, null, 53.27, null, 24.59]
- seed: 5
  solver: {lr: 0.1678, dual_lr: 1.045, kp: 2.935, nu: 0.391}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 19.45}
  errors: [31.98, null, 63.78, null, 31.38, 9.188, 56.78, null, 20.73, null, 61.68]
- seed: 6
  solver: {lr: 0.09568, dual_lr: 7.712, kp: 0.2019, nu: 0.4733}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 20.24}
  errors: [null, 54.49, null, 28.24, 9.606, 63.12, null, 28.53, null, 43.11, 13.71]
- seed: 7
  solver: {lr: 0.07932, dual_lr: 6.193, kp: 0.171, nu: 0.5984}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 20.1}
  errors: [21.6, 9.247, 49.79, null, 21.69, null, 61.23, 8.803, 35.62, null, 57.77]
- seed: 8
  solver: {lr: 0.06883, dual_lr: 5.51, kp: 0.007723, nu: 0.6908}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 19.34}
  errors: [null, 62.85, 9.655, 21.61, null, 50.34, null, 21.22, 9.776, 64.41, null]
- seed: 9
  solver: {lr: 0.135, dual_lr: 10.54, kp: 2.313, nu: 0.8834}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 19.0}
  errors: [null, 46.44, null, null, null, 63.69, null, 21.16, null, 58.05, 9.796]
