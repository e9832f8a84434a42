format: 2
solver: {proxy: false, lr: 0.005163, steepness: 232.7, max_steepness: 429.2}
provenance:
  study: 4d546a2e0f6e5193
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.05025, steepness: 10.46, max_steepness: 32.8}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.4184}
  errors: [null, null, null, null, null, 0.444, 0.4026, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.005163, steepness: 232.7, max_steepness: 429.2}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.3964}
  errors: [0.446, null, 0.3991, 0.3455, null, null, null, 0.4085, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.005694, steepness: 16.36, max_steepness: 592.6}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 0.3809}
  errors: [null, null, 0.4025, null, null, null, null, null, 0.3905, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.01529, steepness: 111.4, max_steepness: 71.66}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.4061}
  errors: [null, 0.3315, null, null, 0.4086, null, 0.391, null, 0.4021, 0.3469, null]
- seed: 4
  solver: {proxy: true, lr: 0.01, steepness: 5.0, max_steepness: 100.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3925}
  errors: [null, null, 0.4033, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.5255, steepness: 212.8, max_steepness: 86.95}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.4015}
  errors: [null, null, null, 0.4134, 0.4234, null, 0.3983, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.01818, steepness: 22.98, max_steepness: 92.82}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.3996}
  errors: [null, null, null, null, 0.4122, null, 0.2931, 0.4109, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.007208, steepness: 6.205, max_steepness: 410.0}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.4035}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.006005, steepness: 247.3, max_steepness: 1789.0}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.4476}
  errors: [null, null, 0.4331, 0.4303, 0.2834, null, null, null, 0.4583, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.01406, steepness: 86.81, max_steepness: 53.35}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.3736}
  errors: [null, null, null, null, 0.3315, null, null, null, 0.4182, null, null]
