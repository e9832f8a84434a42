format: 2
solver: {lr: 0.6976, dual_lr: 4.087, cost: 83.84}
provenance:
  study: 7ffb1bf67b8a1117
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00103, dual_lr: 0.01126, cost: 43.25}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: -12.93}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.03559, dual_lr: 0.05031, cost: 892.2}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: false, error: -14.46}
  errors: [-9.259, null, null]
- seed: 2
  solver: {lr: 0.5966, dual_lr: 14.28, cost: 0.689}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: -15.62}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.02727, dual_lr: 0.0882, cost: 2.395}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: -16.33}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.02965, dual_lr: 0.199, cost: 5.757}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: -15.07}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.6976, dual_lr: 4.087, cost: 83.84}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: -11.74}
  errors: [null, -8.826, null]
- seed: 6
  solver: {lr: 0.2809, dual_lr: 6.299, cost: 13.89}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: -13.5}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.1488, dual_lr: 0.1285, cost: 1.965}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: -13.51}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.002234, dual_lr: 0.09235, cost: 43.94}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: -13.12}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.004907, dual_lr: 17.78, cost: 252.2}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: -12.66}
  errors: [-7.447, null, null]
