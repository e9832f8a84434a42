format: 2
solver: {lr: 0.04659, steepness: 4.242, max_steepness: 47.63}
provenance:
  study: dbf4bd247598beb8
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04659, steepness: 4.242, max_steepness: 47.63}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.3544}
  errors: [null, 0.4105, null]
- seed: 1
  solver: {lr: 0.1028, steepness: 0.08804, max_steepness: 295.7}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.3207}
  errors: [0.3265, 0.1947, null]
- seed: 2
  solver: {lr: 0.09636, steepness: 0.1161, max_steepness: 893.2}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.357}
  errors: [0.3616, 0.2766, 0.381]
- seed: 3
  solver: {lr: 0.02531, steepness: 0.2209, max_steepness: 27.35}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.3098}
  errors: [0.4904, 0.1624, 0.3751]
- seed: 4
  solver: {lr: 0.01209, steepness: 24.12, max_steepness: 29.8}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.3304}
  errors: [null, null, 0.6858]
- seed: 5
  solver: {lr: 0.03188, steepness: 8.788, max_steepness: 153.0}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.3131}
  errors: [0.4167, null, 0.3384]
- seed: 6
  solver: {lr: 0.03477, steepness: 4.09, max_steepness: 244.2}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.3157}
  errors: [0.4323, null, null]
- seed: 7
  solver: {lr: 0.09204, steepness: 0.09215, max_steepness: 26.82}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.3196}
  errors: [null, null, 0.1711]
- seed: 8
  solver: {lr: 0.1137, steepness: 2.839, max_steepness: 138.5}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.3153}
  errors: [0.3719, 0.2797, null]
- seed: 9
  solver: {lr: 0.03883, steepness: 2.766, max_steepness: 159.7}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.3275}
  errors: [null, 0.397, null]
