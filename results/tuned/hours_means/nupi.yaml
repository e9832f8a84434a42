format: 2
solver: {lr: 0.01337, dual_lr: 0.06407, kp: 0.2577, nu: 0.06794}
provenance:
  study: c2d7e2890e0891cf
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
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
  solver: {lr: 0.009285, dual_lr: 0.07379, kp: 0.1322, nu: 0.1332}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 14.58}
  errors: [14.81, 16.07, 15.1, null, 14.75, 15.27, 15.09, 14.64, 15.01, 17.58, 14.95]
- seed: 1
  solver: {lr: 0.01366, dual_lr: 0.009165, kp: 0.1058, nu: 0.5772}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 14.95}
  errors: [null, 14.77, 14.51, 16.4, 17.23, 14.46, null, 15.25, 18.01, null, 14.5]
- seed: 2
  solver: {lr: 0.01337, dual_lr: 0.06407, kp: 0.2577, nu: 0.06794}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 14.63}
  errors: [null, 14.76, 14.57, 16.42, null, 14.57, 14.72, 15.01, 14.94, 14.88, 14.7]
- seed: 3
  solver: {lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 14.6}
  errors: [15.52, 14.61, 14.7, 14.92, 15.23, 14.74, 14.76, 16.98, 16.68, 14.8, 14.66]
- seed: 4
  solver: {lr: 0.02953, dual_lr: 0.01132, kp: 0.03411, nu: 0.01708}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 14.32}
  errors: [14.68, 15.18, null, 14.61, 14.74, 15.59, null, 14.85, null, 15.07, null]
- seed: 5
  solver: {lr: 0.04025, dual_lr: 0.009687, kp: 0.4256, nu: 0.1918}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 14.64}
  errors: [14.58, null, 14.63, 15.5, null, 14.74, 14.53, 15.26, 15.12, 14.65, null]
- seed: 6
  solver: {lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 14.71}
  errors: [14.6, 14.76, null, 15.77, null, null, 14.62, 14.82, null, 14.65, 14.64]
- seed: 7
  solver: {lr: 0.01582, dual_lr: 0.06134, kp: 0.2525, nu: 0.007844}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 14.59}
  errors: [null, 14.74, 15.12, null, 16.14, 14.91, null, null, 15.27, null, 14.77]
- seed: 8
  solver: {lr: 0.02467, dual_lr: 0.05907, kp: 0.9355, nu: 0.05989}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 14.48}
  errors: [null, 15.48, 15.35, null, 14.94, 14.97, 17.42, 15.11, 15.1, 18.05, 15.05]
- seed: 9
  solver: {lr: 0.05371, dual_lr: 0.05264, kp: 2.15, nu: 0.2524}
  seeds: [10000]
  best_trial: 12
  untuned: {solved: true, error: 14.59}
  errors: [null, 15.26, 15.01, 15.21, 15.21, null, 14.95, 17.33, null, 14.98, 14.73]
