format: 2
solver: {lr: 0.04442, dual_lr: 5.042, rho: 0.07847}
provenance:
  study: c8d62a15aad613cc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04196, dual_lr: 4.087, rho: 13.02}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05085, dual_lr: 7.69, rho: 2.084}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.02507}
  errors: [null, 0.03343, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04289, dual_lr: 3.653, rho: 33.71}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, 0.03343, null]
- seed: 3
  solver: {lr: 0.07567, dual_lr: 4.576, rho: 6.022}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, 0.04178, null]
- seed: 4
  solver: {lr: 0.04321, dual_lr: 0.8783, rho: 15.08}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, 0.03621, null, null]
- seed: 5
  solver: {lr: 0.04442, dual_lr: 5.042, rho: 0.07847}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, 0.03621, null, null]
- seed: 6
  solver: {lr: 0.05516, dual_lr: 1.47, rho: 10.77}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, 0.03064, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06285, dual_lr: 14.37, rho: 0.03699}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.02507}
  errors: [null, 0.03343, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04826, dual_lr: 7.234, rho: 1.72}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06202, dual_lr: 4.279, rho: 1.968}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, 0.03343, null, null, null, null, null, null]
