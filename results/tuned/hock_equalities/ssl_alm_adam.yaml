format: 2
solver: {lr: 0.05372, dual_lr: 0.06526, rho: 4.787}
provenance:
  study: 1405127a556a9e6b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.0843, dual_lr: 0.0006005, rho: 7.241}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 4.605e-05}
  errors: [null, null, null, null, null, null, null, 0.009391, null, null, null]
- seed: 1
  solver: {lr: 0.106, dual_lr: 0.1844, rho: 4.262}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 7.617e-05}
  errors: [0.01545, null, null, null, 0.0001538, null, null, null, null, null, 0.0003771]
- seed: 2
  solver: {lr: 0.2569, dual_lr: 0.001439, rho: 2.879}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 8.07e-05}
  errors: [9.538e-05, null, null, null, null, null, 0.003846, null, null, null, 6.654e-05]
- seed: 3
  solver: {lr: 0.05372, dual_lr: 0.06526, rho: 4.787}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 5.412e-05}
  errors: [2.268e-05, null, null, null, null, null, 0.002544, null, null, null, null]
- seed: 4
  solver: {lr: 0.0144, dual_lr: 0.04924, rho: 3.192}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 7.208e-05}
  errors: [null, null, null, 0.0006118, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1164, dual_lr: 0.09976, rho: 10.22}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.0001397}
  errors: [null, null, null, null, null, null, 0.000153, null, 0.01557, null, null]
- seed: 6
  solver: {lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 2.861e-05}
  errors: [null, null, null, null, null, null, null, 0.001898, null, null, null]
- seed: 7
  solver: {lr: 0.04122, dual_lr: 0.04453, rho: 5.188}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 7.079e-05}
  errors: [null, null, null, null, null, null, null, 8.607e-05, null, 0.0003421, null]
- seed: 8
  solver: {lr: 0.01263, dual_lr: 0.04654, rho: 6.135}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 9.018e-05}
  errors: [null, 0.00195, null, null, null, 4.055e-05, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.2698, dual_lr: 0.04101, rho: 6.996}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 7.877e-05}
  errors: [null, null, null, null, null, 0.01783, null, null, null, 0.0001644, null]
