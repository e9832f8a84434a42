format: 2
solver: {lr: 0.05911, gamma: 0.1538, kappa: 0.9076, min_multiplier: 0.0004893}
provenance:
  study: cc421fd6922097dd
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08444, gamma: 0.1943, kappa: 0.9234, min_multiplier: 0.0006749}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.6674}
  errors: [null, null, null, null, null, null, 0.1733, null, 0.295, null, null]
- seed: 1
  solver: {lr: 0.05588, gamma: 0.3318, kappa: 0.837, min_multiplier: 1.12}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.694}
  errors: [0.5714, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.09401, gamma: 0.5774, kappa: 0.8603, min_multiplier: 2.785e-05}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.5091}
  errors: [null, null, null, null, null, null, null, null, 0.3295, null, null]
- seed: 3
  solver: {lr: 0.05636, gamma: 0.6376, kappa: 0.9763, min_multiplier: 0.0001015}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.6172}
  errors: [null, null, null, null, null, null, null, 0.1708, null, null, null]
- seed: 4
  solver: {lr: 0.05911, gamma: 0.1538, kappa: 0.9076, min_multiplier: 0.0004893}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 0.5803}
  errors: [null, null, null, null, null, null, null, null, null, 0.2745, null]
- seed: 5
  solver: {lr: 0.1449, gamma: 0.05741, kappa: 0.8877, min_multiplier: 14.36}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.6423}
  errors: [null, null, null, null, null, null, null, null, 0.4087, null, null]
- seed: 6
  solver: {lr: 0.07633, gamma: 0.08459, kappa: 0.8972, min_multiplier: 0.001434}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.5861}
  errors: [null, null, null, null, null, 0.2269, null, null, null, 0.2993, null]
- seed: 7
  solver: {lr: 0.06861, gamma: 0.06376, kappa: 0.8125, min_multiplier: 0.000701}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.5909}
  errors: [null, null, null, null, 0.3566, null, null, null, 0.2141, null, null]
- seed: 8
  solver: {lr: 0.08242, gamma: 0.006998, kappa: 0.94, min_multiplier: 0.0162}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.5848}
  errors: [null, 0.2353, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06328, gamma: 0.6963, kappa: 0.9364, min_multiplier: 2.791}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.594}
  errors: [null, null, null, 0.3791, null, 0.5164, null, null, null, null, null]
