format: 2
solver: {lr: 0.1213, dual_lr: 0.001442, kp: 12.99, nu: 0.5383}
provenance:
  study: 7432951d69b4a5d1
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
  solver: {lr: 0.08802, dual_lr: 0.0009463, kp: 17.46, nu: 0.6293}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.06387}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1469, dual_lr: 0.004018, kp: 21.51, nu: 0.8631}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.07435}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05949, dual_lr: 0.4164, kp: 28.31, nu: 0.7762}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.06043}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.004828, dual_lr: 0.1223, kp: 0.2357, nu: 0.4878}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.05286}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1416, dual_lr: 0.1032, kp: 15.22, nu: 0.4993}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.09467}
  errors: [0.006974, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04732, dual_lr: 0.001033, kp: 10.66, nu: 0.4574}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.08248}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1236, dual_lr: 0.07326, kp: 2.767, nu: 0.7966}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.06554}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1213, dual_lr: 0.001442, kp: 12.99, nu: 0.5383}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.06907}
  errors: [null, null, null, null, null, null, 0.2381, null, null, null, null]
- seed: 8
  solver: {lr: 0.02208, dual_lr: 0.6158, kp: 3.287, nu: 0.4122}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.07291}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01112, dual_lr: 0.6843, kp: 11.03, nu: 0.2264}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.06184}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
