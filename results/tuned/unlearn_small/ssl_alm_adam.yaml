format: 2
solver: {lr: 0.05644, dual_lr: 12.13, rho: 9.051}
provenance:
  study: 11aae66439c35782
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
  solver: {lr: 0.05644, dual_lr: 12.13, rho: 9.051}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 21.49}
  errors: [23.21, null, 61.1, 9.359, 22.74, null, 50.06, null, 37.33, null, 62.49]
- seed: 1
  solver: {lr: 0.2906, dual_lr: 5.859, rho: 0.001581}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 21.57}
  errors: [null, 20.4, 9.248, 60.19, null, null, null, 42.64, 9.07, 28.87, null]
- seed: 2
  solver: {lr: 0.1966, dual_lr: 4.454, rho: 3.865}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 20.46}
  errors: [null, 47.52, null, null, 9.522, 60.84, null, 21.0, null, 56.68, 9.375]
- seed: 3
  solver: {lr: 0.1275, dual_lr: 1.292, rho: 27.29}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 20.11}
  errors: [59.02, 9.128, 36.07, null, 64.67, null, 36.34, 9.029, 50.35, null, 12.48]
- seed: 4
  solver: {lr: 0.04838, dual_lr: 4.112, rho: 0.2414}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 19.5}
  errors: [9.294, 31.27, null, 64.46, null, 30.59, 9.214, 57.12, null, 19.61, null]
- seed: 5
  solver: {lr: 0.09366, dual_lr: 1.225, rho: 2.682}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 19.45}
  errors: [null, 28.87, 9.579, 63.44, null, 28.42, null, 54.94, 9.325, 20.48, null]
- seed: 6
  solver: {lr: 0.08881, dual_lr: 17.42, rho: 4.043}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 20.17}
  errors: [null, 23.12, null, 59.94, null, 11.3, null, 41.06, 9.226, 26.5, null]
- seed: 7
  solver: {lr: 0.06238, dual_lr: 2.869, rho: 45.07}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 20.12}
  errors: [null, 42.36, null, null, 8.662, 59.59, null, 23.07, null, 53.87, null]
- seed: 8
  solver: {lr: 0.06398, dual_lr: 9.41, rho: 0.06083}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 19.57}
  errors: [21.35, 9.496, 60.4, null, 9.946, null, 40.58, 9.699, 24.95, null, 63.43]
- seed: 9
  solver: {lr: 0.05284, dual_lr: 4.797, rho: 0.007174}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 19.41}
  errors: [9.214, 58.02, null, 15.64, null, 66.12, 9.33, 31.75, null, 46.36, null]
