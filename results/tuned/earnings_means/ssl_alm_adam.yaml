format: 2
solver: {lr: 0.0326, dual_lr: 0.0111, rho: 0.07567}
provenance:
  study: cb8c5c3b2fdf5e05
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.01422, dual_lr: 0.004664, rho: 0.04055}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 9.498}
  errors: [null, null, null, 9.421, null, null, 8.859, null, null, 9.348, null]
- seed: 1
  solver: {lr: 0.001491, dual_lr: 0.1548, rho: 0.1075}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 9.422}
  errors: [null, 9.763, null, null, null, null, 9.857, null, 9.317, null, null]
- seed: 2
  solver: {lr: 0.03712, dual_lr: 0.08143, rho: 0.003219}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 9.464}
  errors: [null, null, null, null, null, null, 9.412, 8.981, null, null, null]
- seed: 3
  solver: {lr: 0.002127, dual_lr: 0.0678, rho: 0.02567}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 9.314}
  errors: [9.878, null, null, null, 9.937, null, 9.874, 9.564, null, 9.925, 9.864]
- seed: 4
  solver: {lr: 0.09711, dual_lr: 0.2818, rho: 0.01132}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 9.393}
  errors: [8.95, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.004564, dual_lr: 0.7334, rho: 0.1325}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 9.428}
  errors: [null, 9.622, null, null, null, null, null, 9.371, null, null, null]
- seed: 6
  solver: {lr: 0.2813, dual_lr: 0.00875, rho: 0.01361}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 9.464}
  errors: [null, null, 9.706, 9.782, null, null, 9.66, null, 9.884, 8.915, null]
- seed: 7
  solver: {lr: 0.003173, dual_lr: 0.002679, rho: 0.001847}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 9.409}
  errors: [null, null, null, 9.926, null, 8.872, null, 9.859, null, 9.72, null]
- seed: 8
  solver: {lr: 0.007168, dual_lr: 0.001151, rho: 0.002273}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 9.348}
  errors: [null, 9.778, null, 8.887, null, null, null, 9.34, 9.442, null, 8.894]
- seed: 9
  solver: {lr: 0.0326, dual_lr: 0.0111, rho: 0.07567}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 9.544}
  errors: [null, null, null, null, 9.853, null, null, null, 9.256, null, null]
