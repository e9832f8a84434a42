format: 2
solver: {lr: 0.1401, dual_lr: 0.06703, rho: 0.002168}
provenance:
  study: 8e96f9fc63abb3a4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  solver: {lr: 0.3193, dual_lr: 0.009304, rho: 4.666}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: -1.366}
  errors: [null, null, null, -8.517, null, -0.2839, null, -0.2633, null, -8.463, null]
- seed: 1
  solver: {lr: 0.1799, dual_lr: 0.2789, rho: 4.541}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: -1.49}
  errors: [null, null, null, null, -0.05709, null, -1.132, null, null, null, -0.246]
- seed: 2
  solver: {lr: 0.2388, dual_lr: 0.01, rho: 1.011}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: -1.505}
  errors: [null, -0.2859, -0.4377, -8.601, null, -0.8038, null, -8.266, null, -0.5655, -0.3565]
- seed: 3
  solver: {lr: 0.05446, dual_lr: 0.02632, rho: 0.5583}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: -0.924}
  errors: [-0.47, null, null, -8.208, null, -7.519, null, null, -0.2518, -1.513, null]
- seed: 4
  solver: {lr: 0.1118, dual_lr: 0.09356, rho: 0.1479}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: -0.9071}
  errors: [-7.972, null, -0.1456, -0.3116, -7.981, null, -0.1276, null, null, null, -7.054]
- seed: 5
  solver: {lr: 0.3583, dual_lr: 0.03401, rho: 1.475}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: -2.465}
  errors: [-9.333, null, null, null, -8.518, null, -0.3667, null, null, -0.692, -0.1325]
- seed: 6
  solver: {lr: 0.3181, dual_lr: 0.02895, rho: 0.7895}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: -0.809}
  errors: [-0.4419, null, null, null, -8.24, null, -8.68, -0.3486, -4.791, null, -6.478]
- seed: 7
  solver: {lr: 0.1401, dual_lr: 0.06703, rho: 0.002168}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: -0.6598}
  errors: [-7.49, null, null, null, null, null, -0.009215, null, -0.2622, null, null]
- seed: 8
  solver: {lr: 0.4643, dual_lr: 0.1175, rho: 0.02204}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: -0.9369}
  errors: [-8.6, null, null, null, -1.738, -0.278, -0.03801, null, -8.658, null, null]
- seed: 9
  solver: {lr: 0.107, dual_lr: 0.01455, rho: 0.003841}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: -1.435}
  errors: [null, -0.1646, null, null, -0.247, -0.005637, null, -8.976, null, null, null]
