format: 2
solver: {proxy: false, lr: 0.2102, dual_lr: 0.002259, kp: 0.2913, nu: 0.2964}
provenance:
  study: 72b707640e407bd5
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
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.008757, dual_lr: 0.0625, kp: 5.008, nu: 0.08974}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.1038}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.2102, dual_lr: 0.002259, kp: 0.2913, nu: 0.2964}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, 0.09846, null, null, null, 0.1027, 0.09808, 0.0975, 0.1002, null]
- seed: 2
  solver: {proxy: true, lr: 0.1811, dual_lr: 0.04356, kp: 0.006953, nu: 0.2352}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.1048}
  errors: [0.1087, null, null, null, null, null, 0.106, null, null, null, 0.1079]
- seed: 3
  solver: {proxy: true, lr: 0.01502, dual_lr: 0.008902, kp: 1.577, nu: 0.05581}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 0.1019}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.05204, dual_lr: 2.204, kp: 0.005977, nu: 0.01247}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.105}
  errors: [null, null, null, null, null, 0.1015, null, null, 0.1042, 0.1031, null]
- seed: 5
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.1029}
  errors: [null, null, null, null, null, null, null, 0.1042, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.02539, dual_lr: 0.006304, kp: 0.02208, nu: 0.1964}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.1043}
  errors: [null, null, null, null, 0.1075, null, 0.1106, null, null, null, 0.111]
- seed: 7
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.1106}
  errors: [0.11, null, 0.1087, null, null, 0.109, null, null, 0.1088, null, 0.1077]
- seed: 8
  solver: {proxy: true, lr: 0.01249, dual_lr: 0.08765, kp: 3.587, nu: 0.1458}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.1072}
  errors: [null, null, null, null, 0.1067, null, 0.1029, 0.1069, null, null, 0.1038]
- seed: 9
  solver: {proxy: false, lr: 0.4197, dual_lr: 0.01188, kp: 0.001624, nu: 0.8462}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.1075}
  errors: [null, null, null, null, null, null, null, null, 0.1094, null, null]
