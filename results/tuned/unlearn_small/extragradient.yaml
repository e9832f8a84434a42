format: 2
solver: {lr: 0.1076, dual_lr: 7.423}
provenance:
  study: d74d8f2503315284
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: ['the upper end of dual_lr, 30']
studies:
- seed: 0
  solver: {lr: 0.1296, dual_lr: 24.54}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 21.53}
  errors: [56.44, null, 22.99, 18.57, 62.61, null, 28.06, null, 61.01, 8.932, 22.02]
- seed: 1
  solver: {lr: 0.007709, dual_lr: 0.08232}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 21.73}
  errors: [23.04, null, 56.65, null, 28.11, null, 63.51, null, 22.78, null, 61.7]
- seed: 2
  solver: {lr: 2.779, dual_lr: 0.3385}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 20.44}
  errors: [61.8, null, 25.15, null, 48.12, null, null, 12.93, 63.14, null, 31.18]
- seed: 3
  solver: {lr: 0.008074, dual_lr: 0.001753}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 36.59}
  errors: [null, 60.32, null, 27.31, null, 65.2, null, 33.83, null, 50.64, 29.14]
- seed: 4
  solver: {lr: 0.01, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 19.77}
  errors: [null, 58.16, 21.9, 22.98, null, 65.1, null, 28.21, null, 46.13, null]
- seed: 5
  solver: {lr: 0.102, dual_lr: 5.116}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 33.78}
  errors: [36.73, 9.212, 64.76, null, 30.48, null, 60.62, 9.459, 21.93, null, 63.63]
- seed: 6
  solver: {lr: 0.1309, dual_lr: 3.311}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 36.25}
  errors: [39.36, null, 64.51, null, 33.87, null, 60.94, null, 23.07, 9.687, 63.54]
- seed: 7
  solver: {lr: 0.1076, dual_lr: 7.423}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 37.48}
  errors: [null, null, 54.29, 9.046, 22.69, null, 62.54, null, 33.99, 10.64, 60.37]
- seed: 8
  solver: {lr: 0.2094, dual_lr: 3.861}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 19.38}
  errors: [null, 49.87, null, 9.97, null, 63.53, 10.14, 19.55, null, 59.78, null]
- seed: 9
  solver: {lr: 0.1599, dual_lr: 8.748}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 19.26}
  errors: [null, 66.64, 9.566, 26.36, null, 58.07, null, 23.52, null, 67.55, null]
