format: 2
solver: {lr: 0.2136, steepness: 26.75, max_steepness: 17.65}
provenance:
  study: 2c952396566b12cf
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.06836, steepness: 26.53, max_steepness: 28.17}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: -9.454}
  errors: [null, -7.301, null]
- seed: 1
  solver: {lr: 0.07126, steepness: 0.8297, max_steepness: 46.46}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: -9.53}
  errors: [-7.129, null, -7.312]
- seed: 2
  solver: {lr: 0.04, steepness: 5.0, max_steepness: 100.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: -9.221}
  errors: [-8.964, null, null]
- seed: 3
  solver: {lr: 0.04, steepness: 5.0, max_steepness: 100.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: -9.202}
  errors: [-8.315, null, -9.198]
- seed: 4
  solver: {lr: 0.1023, steepness: 3.666, max_steepness: 20.92}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: -9.49}
  errors: [-8.355, null, -8.216]
- seed: 5
  solver: {lr: 0.2136, steepness: 26.75, max_steepness: 17.65}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: -9.564}
  errors: [-6.928, -9.642, -9.185]
- seed: 6
  solver: {lr: 0.0783, steepness: 1.499, max_steepness: 29.6}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: -9.427}
  errors: [null, -7.861, null]
- seed: 7
  solver: {lr: 0.08971, steepness: 3.97, max_steepness: 17.41}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: true, error: -9.282}
  errors: [null, null, -6.594]
- seed: 8
  solver: {lr: 0.2051, steepness: 2.525, max_steepness: 27.76}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: -9.299}
  errors: [null, null, -5.981]
- seed: 9
  solver: {lr: 0.1122, steepness: 1.652, max_steepness: 21.9}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: -9.316}
  errors: [null, -9.458, -7.101]
