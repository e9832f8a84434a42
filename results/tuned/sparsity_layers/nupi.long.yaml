format: 2
solver: {lr: 0.01545, dual_lr: 0.03364, kp: 0.05386, nu: 0.09739}
provenance:
  study: e46c56119de988ba
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01832, dual_lr: 0.05728, kp: 0.2524, nu: 0.1393}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.1561}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.1935, dual_lr: 0.08666, kp: 0.01447, nu: 0.4425}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: false, error: 0.161}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.08115, dual_lr: 0.078, kp: 1.868, nu: 0.07799}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.1758}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.7179, dual_lr: 0.00346, kp: 0.02118, nu: 0.8461}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1648}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.1327, dual_lr: 0.299, kp: 0.00363, nu: 0.06962}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1698}
  errors: [null, 0.1568, null]
- seed: 5
  solver: {lr: 0.08115, dual_lr: 2.228, kp: 1.454, nu: 0.1978}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.1493}
  errors: [null, null, 0.3207]
- seed: 6
  solver: {lr: 0.01545, dual_lr: 0.03364, kp: 0.05386, nu: 0.09739}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.1789}
  errors: [null, 0.2448, null]
- seed: 7
  solver: {lr: 0.2997, dual_lr: 0.02842, kp: 3.264, nu: 0.8839}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.1409}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.06528, dual_lr: 0.9776, kp: 2.433, nu: 0.1603}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.1547}
  errors: [null, 0.2787, null]
- seed: 9
  solver: {lr: 0.02104, dual_lr: 0.01002, kp: 2.426, nu: 0.1191}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.182}
  errors: [null, null, null]
