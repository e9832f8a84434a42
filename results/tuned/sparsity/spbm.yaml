format: 2
solver: {lr: 0.4149, gamma: 0.9651, kappa: 0.9472, min_multiplier: 5.468e-05}
provenance:
  study: 9e7cf7e97e936f9b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.4149, gamma: 0.9651, kappa: 0.9472, min_multiplier: 5.468e-05}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2548}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.7936}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.004527, gamma: 0.09109, kappa: 0.9374, min_multiplier: 3.953e-05}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2124}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.004483, gamma: 0.02694, kappa: 0.8298, min_multiplier: 4.939}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1855}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.7776}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.05, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.7994}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.9562, gamma: 0.1789, kappa: 0.9433, min_multiplier: 1.541}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.8737}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.8235]
- seed: 7
  solver: {lr: 0.217, gamma: 0.4318, kappa: 0.9017, min_multiplier: 0.0003742}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 0.8359}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.8105]
- seed: 8
  solver: {lr: 0.005121, gamma: 0.3326, kappa: 0.8073, min_multiplier: 7.941}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1603}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1506, gamma: 0.9663, kappa: 0.9788, min_multiplier: 0.001663}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.8661}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
