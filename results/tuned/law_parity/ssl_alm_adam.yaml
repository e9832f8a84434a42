format: 2
solver: {proxy: true, lr: 0.008742, dual_lr: 1.022, rho: 0.007582}
provenance:
  study: aba943db0549e7ab
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.1048}
  errors: [0.1085, null, null, 0.1085, null, 0.1079, null, null, null, 0.1077, null]
- seed: 1
  solver: {proxy: true, lr: 0.07078, dual_lr: 0.3717, rho: 0.001156}
  seeds: [2000]
  best_trial: 9
  untuned: {solved: true, error: 0.1089}
  errors: [null, 0.09788, null, null, null, null, null, 0.09731, null, null, 0.101]
- seed: 2
  solver: {proxy: true, lr: 0.009528, dual_lr: 1.167, rho: 0.01873}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1026}
  errors: [null, null, 0.106, null, null, 0.1073, null, null, 0.1077, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1544, dual_lr: 0.0009148, rho: 32.93}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.1041}
  errors: [null, 0.1092, null, 0.11, null, null, 0.1104, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.006272, dual_lr: 0.7994, rho: 0.001866}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.1014}
  errors: [null, null, null, null, null, null, null, 0.1031, 0.1035, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.08197, dual_lr: 0.002036, rho: 0.5761}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.1036}
  errors: [null, null, null, 0.1058, null, 0.106, 0.1052, null, null, 0.105, null]
- seed: 6
  solver: {proxy: false, lr: 0.8602, dual_lr: 0.003339, rho: 0.7987}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: true, error: 0.1072}
  errors: [null, 0.1077, null, null, null, 0.1088, null, 0.1096, null, 0.1087, 0.1075]
- seed: 7
  solver: {proxy: true, lr: 0.3198, dual_lr: 0.008762, rho: 2.247}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, 0.1081, 0.1108, 0.1075, null, null, 0.1092]
- seed: 8
  solver: {proxy: true, lr: 0.008742, dual_lr: 1.022, rho: 0.007582}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.106}
  errors: [null, 0.1038, null, 0.1044, null, null, null, null, 0.1048, 0.1019, null]
- seed: 9
  solver: {proxy: true, lr: 0.7893, dual_lr: 3.776, rho: 0.02153}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: true, error: 0.107}
  errors: [null, null, 0.1062, null, null, null, 0.1073, null, 0.106, null, null]
