format: 2
solver: {lr: 0.04133, constraint_lr: 0.2776, threshold: 1.378e-05}
provenance:
  study: b17619d31a9c8f8c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.002575, constraint_lr: 0.3547, threshold: 5.364e-05}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.2333}
  errors: [0.2305, null, null]
- seed: 1
  solver: {lr: 0.6052, constraint_lr: 0.5756, threshold: 0.006027}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.2288}
  errors: [null, 0.2258, null]
- seed: 2
  solver: {lr: 0.04133, constraint_lr: 0.2776, threshold: 1.378e-05}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.2357}
  errors: [null, 0.2377, 0.2251]
- seed: 3
  solver: {lr: 0.005809, constraint_lr: 0.2022, threshold: 0.0009036}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.2339}
  errors: [null, 0.2339, null]
- seed: 4
  solver: {lr: 0.0009559, constraint_lr: 0.3064, threshold: 0.00026}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.2327}
  errors: [null, 0.2533, null]
- seed: 5
  solver: {lr: 0.01246, constraint_lr: 0.5083, threshold: 6.054e-06}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2336}
  errors: [null, null, 0.2386]
- seed: 6
  solver: {lr: 0.1049, constraint_lr: 6.036, threshold: 0.003539}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: true, error: 0.232}
  errors: [0.2667, 0.2279, null]
- seed: 7
  solver: {lr: 0.07782, constraint_lr: 0.1486, threshold: 0.0005129}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.2305}
  errors: [null, 0.2267, 0.2351]
- seed: 8
  solver: {lr: 0.007357, constraint_lr: 0.07084, threshold: 7.154e-06}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.2291}
  errors: [null, 0.2311, null]
- seed: 9
  solver: {lr: 0.02654, constraint_lr: 0.4698, threshold: 0.001276}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.2371}
  errors: [0.2446, null, 0.2327]
