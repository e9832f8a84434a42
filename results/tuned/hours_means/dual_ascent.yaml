format: 2
solver: {lr: 0.02196, dual_lr: 0.01743}
provenance:
  study: 0fdca70962f6e868
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 14.58}
  errors: [null, 14.87, 14.72, null, 15.08, 14.66, 14.63, 15.86, 14.98, null, null]
- seed: 1
  solver: {lr: 0.02047, dual_lr: 0.01236}
  seeds: [2000]
  best_trial: 9
  untuned: {solved: true, error: 14.95}
  errors: [18.02, null, null, null, 14.57, null, 16.11, 14.39, null, null, 14.75]
- seed: 2
  solver: {lr: 0.01, dual_lr: 0.01}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 14.63}
  errors: [null, null, 14.61, 15.06, 17.41, 14.65, null, 17.32, null, 14.69, null]
- seed: 3
  solver: {lr: 0.009164, dual_lr: 0.02529}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 14.61}
  errors: [14.57, 17.31, 15.05, 14.63, null, 14.81, 18.08, null, null, 17.1, null]
- seed: 4
  solver: {lr: 0.06082, dual_lr: 0.006428}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 14.22}
  errors: [14.59, null, null, 14.63, null, 16.38, 14.85, null, null, 17.21, null]
- seed: 5
  solver: {lr: 0.02565, dual_lr: 0.2358}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 14.63}
  errors: [14.72, 14.86, 18.23, 14.99, 14.43, 16.58, 17.71, 14.61, null, 15.11, 14.71]
- seed: 6
  solver: {lr: 0.009859, dual_lr: 0.02362}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 14.72}
  errors: [14.46, 15.03, null, 14.48, 14.91, null, 16.48, null, null, null, 14.73]
- seed: 7
  solver: {lr: 0.02196, dual_lr: 0.01743}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 14.61}
  errors: [15.04, 15.1, null, null, 14.77, null, 15.15, 14.74, null, null, 17.65]
- seed: 8
  solver: {lr: 0.01568, dual_lr: 0.03129}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 14.48}
  errors: [15.05, null, 14.81, null, 17.33, 14.84, 15.65, null, 15.14, 14.94, null]
- seed: 9
  solver: {lr: 0.0153, dual_lr: 0.008272}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 14.52}
  errors: [14.73, null, null, 14.75, null, 16.45, 15.02, null, null, 15.04, null]
