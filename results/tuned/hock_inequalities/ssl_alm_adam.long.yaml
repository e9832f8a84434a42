format: 2
solver: {lr: 0.01752, dual_lr: 2.715, rho: 82.0}
provenance:
  study: c5fcd40df44a0e9e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1159, dual_lr: 22.23, rho: 0.1852}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.1833}
  errors: [null, 0.02487, null]
- seed: 1
  solver: {lr: 0.01752, dual_lr: 2.715, rho: 82.0}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.1833}
  errors: [null, 0.1969, 9.553e-06]
- seed: 2
  solver: {lr: 0.03292, dual_lr: 0.1186, rho: 0.03472}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.1832}
  errors: [0.1655, null, null]
- seed: 3
  solver: {lr: 0.004777, dual_lr: 2.687, rho: 0.89}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.183}
  errors: [null, 0.05968, 0.1977]
- seed: 4
  solver: {lr: 0.01087, dual_lr: 15.62, rho: 0.01703}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.183}
  errors: [0.0003363, null, null]
- seed: 5
  solver: {lr: 0.01597, dual_lr: 0.1319, rho: 8.583}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.1834}
  errors: [0.002153, 0.1591, null]
- seed: 6
  solver: {lr: 0.04306, dual_lr: 0.01635, rho: 3.99}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.1832}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.002167, dual_lr: 0.008899, rho: 98.06}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.1833}
  errors: [null, 0.1079, 0.001365]
- seed: 8
  solver: {lr: 0.03136, dual_lr: 0.2153, rho: 31.11}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.1831}
  errors: [null, 0.0004959, null]
- seed: 9
  solver: {lr: 0.01093, dual_lr: 0.3178, rho: 35.19}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.1831}
  errors: [null, 0.1985, 3.233e-05]
