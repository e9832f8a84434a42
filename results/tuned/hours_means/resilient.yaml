format: 2
solver: {lr: 0.03276, dual_lr: 0.02259, cost: 38.05}
provenance:
  study: 7a7018a3b6fb3df5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01016, dual_lr: 0.02219, cost: 3.182}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 14.61}
  errors: [17.31, 14.71, 14.71, null, 15.04, 14.81, null, null, 15.99, null, 14.7]
- seed: 1
  solver: {lr: 0.05122, dual_lr: 0.07615, cost: 1.727}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 15.03}
  errors: [null, 14.47, null, 15.25, null, null, 14.75, null, null, 14.77, 14.88]
- seed: 2
  solver: {lr: 0.02605, dual_lr: 0.116, cost: 236.4}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 14.69}
  errors: [14.89, 14.61, 16.86, 17.09, 14.59, 17.51, 15.06, 14.69, null, 15.04, 16.41]
- seed: 3
  solver: {lr: 0.02743, dual_lr: 0.471, cost: 10.14}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 14.6}
  errors: [14.64, 17.86, null, 14.73, 14.75, null, null, 14.65, null, 17.02, 14.7]
- seed: 4
  solver: {lr: 0.07179, dual_lr: 0.1195, cost: 3.314}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: true, error: 14.27}
  errors: [15.0, 14.72, 17.03, 14.7, 14.6, null, 15.13, 14.57, null, null, 17.35]
- seed: 5
  solver: {lr: 0.03276, dual_lr: 0.02259, cost: 38.05}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 14.63}
  errors: [null, 14.47, null, 14.81, null, 14.64, 14.42, 17.31, 17.77, 14.54, null]
- seed: 6
  solver: {lr: 0.007501, dual_lr: 0.01073, cost: 142.8}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 14.81}
  errors: [16.5, null, null, 14.58, 14.94, null, 14.46, 15.04, 17.31, 14.46, null]
- seed: 7
  solver: {lr: 0.02179, dual_lr: 0.003979, cost: 583.4}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 14.59}
  errors: [null, null, 14.97, 15.21, null, 14.95, null, null, null, 14.75, null]
- seed: 8
  solver: {lr: 0.01474, dual_lr: 0.01192, cost: 480.2}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 14.47}
  errors: [null, 14.97, 16.7, null, 14.83, null, null, 14.89, 15.0, null, 17.37]
- seed: 9
  solver: {lr: 0.03745, dual_lr: 0.07206, cost: 221.9}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 14.57}
  errors: [17.47, 15.13, 14.67, 17.09, null, 14.88, 14.76, 15.19, 15.08, null, 14.89]
