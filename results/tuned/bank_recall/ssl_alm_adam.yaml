format: 2
solver: {proxy: true, lr: 0.03575, dual_lr: 0.03011, rho: 0.2625}
provenance:
  study: 6f8236c0c7187713
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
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
  solver: {proxy: true, lr: 0.07663, dual_lr: 0.02845, rho: 0.07246}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.1166}
  errors: [null, 0.1077, null, null, null, 0.1032, null, null, 0.1011, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01491, dual_lr: 0.1005, rho: 0.7802}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.1095}
  errors: [null, null, null, null, null, null, 0.1103, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.1731, dual_lr: 0.08079, rho: 0.6145}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.1074}
  errors: [null, null, 0.1059, null, null, null, null, 0.1108, 0.1071, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.03575, dual_lr: 0.03011, rho: 0.2625}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: 0.1066}
  errors: [null, 0.1067, null, null, 0.1055, 0.1083, null, null, null, null, 0.1058]
- seed: 4
  solver: {proxy: true, lr: 0.2309, dual_lr: 0.1805, rho: 0.01097}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.1069}
  errors: [null, 0.1048, null, 0.1052, null, null, 0.1099, 0.1107, 0.1106, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.1897, dual_lr: 0.0009082, rho: 0.002267}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.1061}
  errors: [null, null, null, null, null, null, 0.1034, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.2764, dual_lr: 0.0109, rho: 0.2257}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1076}
  errors: [0.1117, null, null, 0.1047, null, 0.1089, null, 0.1039, null, null, 0.107]
- seed: 7
  solver: {proxy: true, lr: 0.03434, dual_lr: 0.1567, rho: 0.06017}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.1105}
  errors: [null, null, 0.1047, 0.1022, null, null, null, 0.1092, 0.1071, 0.1123, null]
- seed: 8
  solver: {proxy: false, lr: 0.03659, dual_lr: 0.1204, rho: 0.1567}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.1081}
  errors: [0.1095, 0.1038, null, null, null, 0.1061, null, 0.111, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.1223, dual_lr: 0.000316, rho: 2.14}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.1041}
  errors: [null, 0.1115, null, null, 0.1075, null, null, null, null, null, 0.1081]
