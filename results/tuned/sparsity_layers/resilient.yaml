format: 2
solver: {lr: 0.1933, dual_lr: 0.1452, cost: 6.142}
provenance:
  study: b66dba41780679fa
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.4591, dual_lr: 0.0003827, cost: 0.578}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.1614}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.514, dual_lr: 0.01647, cost: 31.44}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1713}
  errors: [null, 0.8162, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.168, dual_lr: 0.05598, cost: 5.977}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.149}
  errors: [null, null, 0.8541, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1774, dual_lr: 0.224, cost: 10.03}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1906}
  errors: [0.8062, null, null, null, 0.8342, null, null, null, 0.7932, null, 0.7473]
- seed: 4
  solver: {lr: 0.1005, dual_lr: 0.1031, cost: 33.22}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.179}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09834, dual_lr: 0.08688, cost: 3.952}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.17}
  errors: [null, null, 0.7982, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06676, dual_lr: 0.08668, cost: 12.02}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.19}
  errors: [null, 0.6713, null, null, null, 0.8412, null, 0.3397, null, 0.6064, null]
- seed: 7
  solver: {lr: 0.1933, dual_lr: 0.1452, cost: 6.142}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.1831}
  errors: [null, null, null, null, null, 0.4396, null, 0.7812, null, null, null]
- seed: 8
  solver: {lr: 0.1385, dual_lr: 0.04299, cost: 1.345}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1809}
  errors: [null, null, null, 0.5714, null, null, null, 0.7742, null, 0.8022, null]
- seed: 9
  solver: {lr: 0.08239, dual_lr: 0.1246, cost: 1.544}
  seeds: [10000]
  best_trial: 11
  untuned: {solved: false, error: 0.2018}
  errors: [null, null, null, 0.6823, null, null, null, null, null, 0.3966, null]
