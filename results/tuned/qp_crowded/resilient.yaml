format: 2
solver: {lr: 0.000208, dual_lr: 0.2534, cost: 7.75}
provenance:
  study: 84bbd85d04734f2d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.000221, dual_lr: 11.97, cost: 128.5}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.1227}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.002446, dual_lr: 0.003103, cost: 0.2895}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.134}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.002096, dual_lr: 0.006192, cost: 0.2024}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.07473}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.000208, dual_lr: 0.2534, cost: 7.75}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.009788}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.0002233, dual_lr: 0.06885, cost: 11.62}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.4164}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0003239, dual_lr: 0.08815, cost: 10.75}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3809}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.001567, dual_lr: 0.0171, cost: 0.8573}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.5978}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.002757, dual_lr: 0.007712, cost: 23.54}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.3934}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0002632, dual_lr: 0.5642, cost: 2.58}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.4626}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0002176, dual_lr: 0.03199, cost: 499.4}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.08723}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
