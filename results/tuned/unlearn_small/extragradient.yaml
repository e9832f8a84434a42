format: 2
solver: {lr: 0.3081, dual_lr: 11.34}
provenance:
  study: 28487be39cf73203
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.001, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.215, dual_lr: 102.9}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 21.53}
  errors: [56.44, null, 22.99, 55.43, 62.61, null, 28.06, null, 61.01, 9.5, 22.02]
- seed: 1
  solver: {lr: 0.3554, dual_lr: 7.066}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 21.73}
  errors: [23.04, 15.22, 56.65, null, 28.11, 9.295, 63.51, 9.208, 17.4, null, 61.7]
- seed: 2
  solver: {lr: 0.1183, dual_lr: 13.36}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: 20.44}
  errors: [61.8, 9.455, 19.15, null, 48.12, 10.09, null, 33.96, 63.14, null, 31.18]
- seed: 3
  solver: {lr: 0.08946, dual_lr: 3.713}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 36.59}
  errors: [null, 60.32, 13.49, 27.31, 9.51, 65.2, null, 33.83, 9.143, 50.64, 80.1]
- seed: 4
  solver: {lr: 0.389, dual_lr: 37.08}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: true, error: 19.77}
  errors: [null, 58.16, 59.02, 12.58, null, 65.1, null, 28.21, 9.403, 46.13, null]
- seed: 5
  solver: {lr: 0.1692, dual_lr: 159.7}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 33.78}
  errors: [36.73, 9.821, 64.76, null, 16.48, null, 60.62, 10.79, 21.93, null, 63.63]
- seed: 6
  solver: {lr: 0.116, dual_lr: 3.739}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 36.25}
  errors: [39.36, null, 64.51, 9.748, 33.87, null, 60.94, null, 23.07, 10.83, 63.54]
- seed: 7
  solver: {lr: 0.9004, dual_lr: 10.96}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 37.48}
  errors: [11.42, null, 54.29, 9.034, 22.69, 8.708, 62.54, null, 33.99, 11.15, 60.37]
- seed: 8
  solver: {lr: 0.1845, dual_lr: 2.439}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 19.38}
  errors: [11.27, 49.87, 30.16, 10.58, null, 63.53, 34.91, 19.55, 9.738, 59.78, null]
- seed: 9
  solver: {lr: 0.3081, dual_lr: 11.34}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 19.26}
  errors: [null, 66.64, 10.52, 26.36, null, 58.07, null, 23.52, 10.82, 67.55, 9.359]
