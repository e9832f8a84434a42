format: 2
solver: {lr: 0.02859, dual_lr: 0.01509}
provenance:
  study: 52d14ed42c0a4cbb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07749, dual_lr: 0.0836}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 14.65}
  errors: [null, null, 16.22, null, 14.92, 14.96, null, 14.66, 14.61, null, 15.03]
- seed: 1
  solver: {lr: 0.02859, dual_lr: 0.01509}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 14.99}
  errors: [14.45, null, null, 14.58, 14.63, null, 16.01, 14.72, null, null, 15.28]
- seed: 2
  solver: {lr: 0.03488, dual_lr: 0.04493}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 14.66}
  errors: [17.93, 14.77, 14.62, 17.06, 14.89, null, null, 17.54, null, null, 15.05]
- seed: 3
  solver: {lr: 0.03037, dual_lr: 1.687}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 14.63}
  errors: [null, 14.64, 14.75, null, null, 14.65, null, 17.01, 18.32, null, 14.75]
- seed: 4
  solver: {lr: 0.04799, dual_lr: 0.2813}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 14.29}
  errors: [16.43, 14.68, null, null, null, null, 14.64, null, 17.59, 14.88, 14.83]
- seed: 5
  solver: {lr: 0.05454, dual_lr: 0.08094}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 14.65}
  errors: [14.49, null, null, 14.59, 14.81, 16.06, 16.74, 14.9, null, null, 15.02]
- seed: 6
  solver: {lr: 0.03425, dual_lr: 0.08564}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 14.78}
  errors: [17.02, 14.49, null, null, 14.92, null, 14.54, null, 17.85, 14.51, 14.73]
- seed: 7
  solver: {lr: 0.04157, dual_lr: 0.03181}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 14.66}
  errors: [null, 14.92, 14.75, null, null, 14.69, null, null, null, null, 14.87]
- seed: 8
  solver: {lr: 0.05607, dual_lr: 0.0221}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 14.52}
  errors: [15.4, 15.05, null, null, 17.39, null, 14.96, 14.93, null, null, 14.83]
- seed: 9
  solver: {lr: 0.02813, dual_lr: 0.3847}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 14.57}
  errors: [null, null, 15.27, null, 14.87, null, 17.3, 14.75, 14.88, null, 15.02]
