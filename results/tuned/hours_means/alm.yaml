format: 2
solver: {lr: 0.01463, dual_lr: 0.09726, rho: 2.718}
provenance:
  study: 0a83c37a3a49a47d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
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
  solver: {lr: 0.014, dual_lr: 0.007302, rho: 1.089}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 14.57}
  errors: [null, 14.97, 17.43, null, 14.9, 14.96, 17.23, 14.85, 14.7, 15.12, 15.86]
- seed: 1
  solver: {lr: 0.02491, dual_lr: 0.02395, rho: 0.2564}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 14.95}
  errors: [14.74, null, null, 14.75, null, 16.1, 14.95, 14.56, 14.51, 14.75, null]
- seed: 2
  solver: {lr: 0.01463, dual_lr: 0.09726, rho: 2.718}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 14.74}
  errors: [14.71, 14.94, null, 14.83, 14.62, 16.3, 14.74, 14.74, 14.77, 14.91, null]
- seed: 3
  solver: {lr: 0.03337, dual_lr: 0.1998, rho: 0.004155}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 14.65}
  errors: [14.58, 17.55, 15.0, 14.79, null, 14.82, null, null, 14.83, 16.51, 14.71]
- seed: 4
  solver: {lr: 0.04108, dual_lr: 0.006048, rho: 0.1313}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 14.23}
  errors: [14.75, null, 14.95, 14.63, 14.75, null, 17.25, 14.57, 14.7, null, 15.11]
- seed: 5
  solver: {lr: 0.02592, dual_lr: 0.01584, rho: 0.6223}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 14.63}
  errors: [18.14, 14.59, 14.84, 15.02, 14.67, null, 14.47, 16.86, 18.27, 14.46, 14.6]
- seed: 6
  solver: {lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 14.73}
  errors: [16.81, 14.5, 14.9, null, 14.85, 14.87, 14.5, 15.33, 15.76, null, 14.48]
- seed: 7
  solver: {lr: 0.03257, dual_lr: 0.1048, rho: 1.642}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 14.61}
  errors: [null, null, 14.72, 16.05, null, 14.73, 14.87, 14.98, 15.03, 15.06, null]
- seed: 8
  solver: {lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 14.47}
  errors: [14.83, 16.98, 14.84, null, 15.1, null, 17.47, 14.93, 14.82, 16.02, null]
- seed: 9
  solver: {lr: 0.01775, dual_lr: 0.002672, rho: 3.371}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 14.52}
  errors: [15.09, 15.07, 16.98, 14.71, 14.87, 15.33, 15.25, 15.23, null, 15.22, 16.16]
