format: 2
solver: {proxy: true, lr: 0.1053, constraint_lr: 0.0499, threshold: 0.0001614}
provenance:
  study: e858e559d2a11007
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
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
  solver: {proxy: true, lr: 0.01078, constraint_lr: 0.004892, threshold: 1.705e-05}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.3333}
  errors: [null, null, null, null, 0.3952, null, null, null, null, 0.2665, 0.4233]
- seed: 1
  solver: {proxy: false, lr: 0.02075, constraint_lr: 0.01434, threshold: 5.589e-06}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 0.3218}
  errors: [null, null, null, null, null, 0.4165, 0.2636, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.01359, constraint_lr: 0.02409, threshold: 8.586e-05}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 0.2912}
  errors: [0.3656, null, null, 0.3958, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01579, constraint_lr: 0.01995, threshold: 0.0003843}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 0.3284}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.08935, constraint_lr: 0.02416, threshold: 0.0001804}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.3246}
  errors: [null, null, null, 0.2814, null, null, 0.3542, null, 0.3075, null, 0.4385]
- seed: 5
  solver: {proxy: true, lr: 0.1354, constraint_lr: 0.07956, threshold: 3.409e-06}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.3259}
  errors: [0.2872, null, null, 0.3393, null, 0.3054, null, null, null, 0.4487, 0.4493]
- seed: 6
  solver: {proxy: true, lr: 0.007206, constraint_lr: 0.00739, threshold: 0.007047}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.3484}
  errors: [0.281, null, null, null, null, null, null, null, null, 0.3966, 0.3465]
- seed: 7
  solver: {proxy: true, lr: 0.002062, constraint_lr: 0.2065, threshold: 0.2019}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: true, error: 0.3413}
  errors: [null, null, null, null, 0.3141, null, null, null, null, null, 0.3492]
- seed: 8
  solver: {proxy: false, lr: 0.01574, constraint_lr: 0.0243, threshold: 0.0001315}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 0.3408}
  errors: [null, null, 0.3198, null, null, null, null, 0.3869, null, 0.433, null]
- seed: 9
  solver: {proxy: true, lr: 0.1053, constraint_lr: 0.0499, threshold: 0.0001614}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: true, error: 0.3051}
  errors: [0.2782, null, 0.2861, null, null, null, null, 0.2853, null, null, 0.4303]
