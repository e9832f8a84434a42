format: 2
solver: {lr: 0.2967, dual_lr: 5.384, rho: 0.2615}
provenance:
  study: 05498cfcca21eda2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1037, dual_lr: 3.09, rho: 35.46}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 11.26}
  errors: [62.6, null, 39.46, null, 58.39, null, 21.76, 8.846, 61.37, null, 24.82]
- seed: 1
  solver: {lr: 0.1144, dual_lr: 2.223, rho: 28.02}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 11.17}
  errors: [null, 61.25, 9.051, 21.41, null, 47.12, 9.624, null, 10.27, 63.13, null]
- seed: 2
  solver: {lr: 0.1137, dual_lr: 2.879, rho: 61.16}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 10.77}
  errors: [9.779, 24.67, null, 51.8, null, 24.99, 9.574, 61.69, null, 10.27, null]
- seed: 3
  solver: {lr: 0.04711, dual_lr: 1.848, rho: 0.001986}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 11.68}
  errors: [null, 30.13, 9.078, 56.57, null, 30.7, null, 64.2, 9.332, null, null]
- seed: 4
  solver: {lr: 0.12, dual_lr: 1.966, rho: 38.67}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 11.38}
  errors: [null, 21.78, null, 60.36, 14.89, null, null, 39.8, null, 25.08, 9.533]
- seed: 5
  solver: {lr: 0.08768, dual_lr: 4.365, rho: 0.001198}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 10.94}
  errors: [null, 61.41, 10.22, 20.26, null, 45.44, null, null, 9.636, 63.66, null]
- seed: 6
  solver: {lr: 0.2967, dual_lr: 5.384, rho: 0.2615}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 12.8}
  errors: [null, 9.374, 46.96, null, 20.96, null, 61.56, 9.275, 32.73, null, 56.82]
- seed: 7
  solver: {lr: 0.0999, dual_lr: 1.306, rho: 0.2347}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 11.96}
  errors: [null, null, 8.671, 44.45, null, 19.39, null, 60.09, 8.607, 28.78, null]
- seed: 8
  solver: {lr: 0.04071, dual_lr: 2.017, rho: 74.69}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 10.56}
  errors: [63.94, null, 29.67, 9.504, 56.17, null, 29.07, null, 61.67, 9.611, 19.6]
- seed: 9
  solver: {lr: 0.1384, dual_lr: 13.35, rho: 4.005}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 11.12}
  errors: [21.59, null, 50.59, null, 22.29, 9.389, 64.66, null, 15.78, null, 60.3]
