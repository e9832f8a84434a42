format: 2
solver: {lr: 0.01521, dual_lr: 15.2, kp: 1.949, nu: 0.1301}
provenance:
  study: 64e358ffccb075fb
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
  solver: {lr: 0.1457, dual_lr: 4.706, kp: 0.7169, nu: 0.1792}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, 0.039, null, null, null]
- seed: 1
  solver: {lr: 0.05976, dual_lr: 4.46, kp: 0.3663, nu: 0.8837}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05187, dual_lr: 6.81, kp: 2.649, nu: 0.3696}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: false, error: 0.02786}
  errors: [null, 0.03064, null, null, null, null, null, null, null, null, 0.02507]
- seed: 3
  solver: {lr: 0.01521, dual_lr: 15.2, kp: 1.949, nu: 0.1301}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, 0.03621, null]
- seed: 4
  solver: {lr: 0.02802, dual_lr: 13.76, kp: 7.622, nu: 0.09943}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, 0.04457, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03351, dual_lr: 3.612, kp: 0.1778, nu: 0.4548}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1026, dual_lr: 0.3517, kp: 0.001959, nu: 0.5243}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.03621}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06659, dual_lr: 4.453, kp: 1.375, nu: 0.3161}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.02507}
  errors: [0.03343, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04499, dual_lr: 10.38, kp: 0.397, nu: 0.8327}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06129, dual_lr: 4.921, kp: 0.003177, nu: 0.02039}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
