format: 2
solver: {proxy: true, lr: 0.02439, dual_lr: 0.009446, kp: 0.04176, nu: 0.1709}
provenance:
  study: dedaab08fcee1d02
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
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.02439, dual_lr: 0.009446, kp: 0.04176, nu: 0.1709}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1231}
  errors: [null, null, null, null, 0.09629, 0.1053, 0.09829, null, null, 0.09809, 0.1033]
- seed: 1
  solver: {proxy: true, lr: 0.01654, dual_lr: 0.006412, kp: 0.144, nu: 0.592}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.145}
  errors: [null, null, 0.1059, null, null, null, null, null, 0.1017, null, 0.1036]
- seed: 2
  solver: {proxy: true, lr: 0.08563, dual_lr: 0.004375, kp: 0.0826, nu: 0.2246}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.1289}
  errors: [null, null, 0.1058, null, null, 0.1031, 0.09959, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.05005, dual_lr: 0.006207, kp: 0.4662, nu: 0.6473}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.1197}
  errors: [null, null, 0.1014, 0.1116, null, null, null, 0.108, 0.1089, 0.1016, null]
- seed: 4
  solver: {proxy: false, lr: 0.1508, dual_lr: 0.0009588, kp: 0.007465, nu: 0.09287}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.128}
  errors: [null, null, null, 0.1053, null, null, 0.09999, null, null, null, 0.108]
- seed: 5
  solver: {proxy: false, lr: 0.1349, dual_lr: 0.0006138, kp: 0.1556, nu: 0.4918}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.1199}
  errors: [null, null, null, null, 0.1021, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.1067, dual_lr: 0.06174, kp: 0.04563, nu: 0.1228}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.1144}
  errors: [null, null, 0.1052, null, 0.1047, null, null, null, 0.1114, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.2027, dual_lr: 0.004603, kp: 0.2639, nu: 0.7719}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.1206}
  errors: [null, null, 0.1059, 0.1081, null, null, null, null, 0.1004, 0.1084, null]
- seed: 8
  solver: {proxy: true, lr: 0.1246, dual_lr: 0.02573, kp: 0.1178, nu: 0.3909}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.1169}
  errors: [null, null, null, 0.109, 0.102, null, null, null, null, null, 0.1026]
- seed: 9
  solver: {proxy: true, lr: 0.01365, dual_lr: 0.0007944, kp: 0.218, nu: 0.4258}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.1232}
  errors: [null, null, null, 0.1003, null, null, 0.1068, 0.1105, null, null, null]
