format: 2
solver: {lr: 0.05724, gamma: 0.835, kappa: 0.9992, min_multiplier: 2.595e-05}
provenance:
  study: 1fd0b503e8702170
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.1927, gamma: 0.9671, kappa: 0.9727, min_multiplier: 0.001015}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.3143}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1648, gamma: 0.9266, kappa: 0.9566, min_multiplier: 8.258e-05}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.4634}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05724, gamma: 0.835, kappa: 0.9992, min_multiplier: 2.595e-05}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.4378}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1566, gamma: 0.9163, kappa: 0.9695, min_multiplier: 0.0001033}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.5421}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1525, gamma: 0.9378, kappa: 0.9882, min_multiplier: 0.0002098}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.4474}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0982, gamma: 0.939, kappa: 0.96, min_multiplier: 1.218e-05}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.4883}
  errors: [null, null, null, null, null, null, 0.8142, null, null, null, null]
- seed: 6
  solver: {lr: 0.09263, gamma: 0.9589, kappa: 0.9644, min_multiplier: 0.001696}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.6057}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08154, gamma: 0.9641, kappa: 0.9709, min_multiplier: 2.48e-05}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.4584}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.07462, gamma: 0.9431, kappa: 0.9588, min_multiplier: 0.0009304}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.3779}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.09866, gamma: 0.9362, kappa: 0.9621, min_multiplier: 7.906e-05}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.5484}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
