format: 2
solver: {lr: 0.000379, constraint_lr: 0.006635, threshold: 4.404e-05}
provenance:
  study: 1880a8d9d157be30
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0003621, constraint_lr: 0.009346, threshold: 4.486e-06}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.001795, constraint_lr: 0.00467, threshold: 9.665e-05}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04876, constraint_lr: 0.003243, threshold: 0.1024}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.4457, constraint_lr: 0.01, threshold: 5.302e-05}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.3864, constraint_lr: 0.005506, threshold: 0.00029}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.002226, constraint_lr: 0.008831, threshold: 0.1518}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0002394, constraint_lr: 0.00443, threshold: 0.01241}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.09716, constraint_lr: 0.006063, threshold: 0.001246}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.5284, constraint_lr: 0.003913, threshold: 0.0002284}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.000379, constraint_lr: 0.006635, threshold: 4.404e-05}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
