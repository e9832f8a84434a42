format: 2
solver: {lr: 0.05653, dual_lr: 0.1303, kp: 0.02379, nu: 0.2124}
provenance:
  study: 41e9cb05782df8d4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.0222, dual_lr: 0.07902, kp: 0.02821, nu: 0.2567}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1241}
  errors: [null, null, 0.5975, null, 0.2095, null, 0.6455, null, 0.8085, null, 0.4355]
- seed: 1
  solver: {lr: 0.03825, dual_lr: 0.08268, kp: 0.03182, nu: 0.3178}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1137}
  errors: [null, null, null, 0.2185, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05042, dual_lr: 0.0584, kp: 1.702, nu: 0.6744}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1454}
  errors: [null, 0.6395, null, null, null, 0.22, null, 0.6225, null, null, null]
- seed: 3
  solver: {lr: 0.05653, dual_lr: 0.1303, kp: 0.02379, nu: 0.2124}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1166}
  errors: [0.3845, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.08835, dual_lr: 0.03146, kp: 13.45, nu: 0.01934}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.1187}
  errors: [0.202, null, null, null, null, null, 0.5885, null, null, null, 0.8075]
- seed: 5
  solver: {lr: 0.06054, dual_lr: 0.03887, kp: 1.938, nu: 0.5403}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.1347}
  errors: [null, null, null, 0.842, null, 0.487, null, null, null, 0.783, null]
- seed: 6
  solver: {lr: 0.04292, dual_lr: 0.2144, kp: 0.00131, nu: 0.8285}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.1293}
  errors: [null, null, 0.2675, null, null, null, null, null, 0.748, null, null]
- seed: 7
  solver: {lr: 0.06643, dual_lr: 0.03568, kp: 0.002637, nu: 0.09076}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1342}
  errors: [null, null, null, 0.2055, null, 0.5285, null, 0.7475, null, null, null]
- seed: 8
  solver: {lr: 0.04811, dual_lr: 0.09199, kp: 0.03155, nu: 0.8588}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1425}
  errors: [null, 0.772, null, null, 0.796, null, null, null, null, null, 0.224]
- seed: 9
  solver: {lr: 0.09398, dual_lr: 0.5558, kp: 9.077, nu: 0.3897}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.107}
  errors: [null, null, null, 0.6795, null, null, null, null, null, 0.8675, null]
