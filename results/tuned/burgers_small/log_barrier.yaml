format: 2
solver: {lr: 0.1045, steepness: 0.2045, max_steepness: 88.75}
provenance:
  study: 1d804e7e60a2cc93
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.205, steepness: 4.903, max_steepness: 607.2}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.3932}
  errors: [null, 0.715, null, null, 0.3233, null, 0.2531, 0.4105, null, null, null]
- seed: 1
  solver: {lr: 0.06818, steepness: 0.7023, max_steepness: 757.3}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: true, error: 0.4039}
  errors: [0.451, 0.3105, null, null, null, 0.3616, 0.429, null, null, 0.3065, null]
- seed: 2
  solver: {lr: 0.1707, steepness: 0.1226, max_steepness: 85.94}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: true, error: 0.3716}
  errors: [null, 0.3412, 0.5169, null, null, 0.3752, 0.4839, 0.2721, null, null, 0.3304]
- seed: 3
  solver: {lr: 0.186, steepness: 2.821, max_steepness: 121.2}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 0.3964}
  errors: [null, 0.3171, 0.6827, null, null, 0.2958, null, null, null, null, 0.5979]
- seed: 4
  solver: {lr: 0.1045, steepness: 0.2045, max_steepness: 88.75}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.4007}
  errors: [null, null, null, 0.3055, null, null, null, 0.4068, 0.3962, null, null]
- seed: 5
  solver: {lr: 0.1267, steepness: 1.756, max_steepness: 30.51}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.3917}
  errors: [null, null, 0.4084, 0.644, null, 0.3121, null, null, null, null, 0.5516]
- seed: 6
  solver: {lr: 0.02271, steepness: 1.198, max_steepness: 48.28}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.3997}
  errors: [1.049, null, null, 0.3897, 0.4422, null, null, null, 0.4168, 0.548, null]
- seed: 7
  solver: {lr: 0.09711, steepness: 0.03836, max_steepness: 43.63}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.4459}
  errors: [null, null, 0.2882, 0.547, null, 0.4266, null, null, null, null, 0.3378]
- seed: 8
  solver: {lr: 0.2397, steepness: 19.18, max_steepness: 50.06}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.3663}
  errors: [null, 0.3809, null, null, null, 0.3554, 0.7203, null, null, 0.3252, 0.4165]
- seed: 9
  solver: {lr: 0.04804, steepness: 0.9286, max_steepness: 49.14}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.3892}
  errors: [null, 0.6596, null, null, null, null, 0.4496, null, null, 0.4994, null]
