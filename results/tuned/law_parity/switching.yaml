format: 2
solver: {proxy: true, lr: 0.01188, constraint_lr: 0.006094, threshold: 5.187e-06}
provenance:
  study: cb2ae983a6b303a6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.106}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01188, constraint_lr: 0.006094, threshold: 5.187e-06}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.1077}
  errors: [null, null, 0.09923, null, null, null, null, 0.1002, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.106}
  errors: [null, 0.1073, null, null, null, null, 0.1085, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.009004, constraint_lr: 0.007574, threshold: 0.006294}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1123}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.03503, constraint_lr: 0.003368, threshold: 6.279e-05}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.1101}
  errors: [null, null, null, null, 0.105, 0.1054, null, null, null, null, 0.1046]
- seed: 5
  solver: {proxy: true, lr: 0.02788, constraint_lr: 0.005869, threshold: 1.05e-05}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: true, error: 0.1053}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0106, constraint_lr: 0.02106, threshold: 5.105e-05}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.1072}
  errors: [0.1094, null, null, 0.109, null, 0.1088, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.01937, constraint_lr: 0.03475, threshold: 5.301e-05}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.1142}
  errors: [null, null, null, null, 0.1077, null, null, null, 0.1113, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.0735, constraint_lr: 0.02553, threshold: 2.86e-05}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, 0.1035, null, null, null, 0.1004, 0.1035, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.007205, constraint_lr: 0.0212, threshold: 0.0004009}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.1106}
  errors: [null, null, null, null, 0.1083, null, null, null, null, null, 0.1087]
