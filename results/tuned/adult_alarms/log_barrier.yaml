format: 2
solver: {proxy: true, lr: 0.08128, steepness: 3.932, max_steepness: 22.33}
provenance:
  study: 7a56553f65ecd31a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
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
  solver: {proxy: true, lr: 0.08128, steepness: 3.932, max_steepness: 22.33}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.6087}
  errors: [0.5429, null, null, null, 0.812, null, null, 0.4422, null, 0.4828, 0.7535]
- seed: 1
  solver: {proxy: true, lr: 0.01284, steepness: 3.114, max_steepness: 36.53}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.5686}
  errors: [0.9552, null, 0.4391, null, null, 0.7755, null, 0.4979, 0.6073, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.7652, steepness: 110.4, max_steepness: 4.302}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: 0.611}
  errors: [0.7303, null, null, null, null, 0.8457, 0.4955, 0.453, null, null, 0.54]
- seed: 3
  solver: {proxy: false, lr: 0.03421, steepness: 24.68, max_steepness: 3.95}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: true, error: 0.5848}
  errors: [null, 0.5314, 0.7572, null, null, 0.4756, null, 0.5415, null, null, 0.4389]
- seed: 4
  solver: {proxy: false, lr: 0.1104, steepness: 3.256, max_steepness: 4.14}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.5801}
  errors: [null, null, null, 0.8322, null, 0.4465, null, null, 0.5545, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.141, steepness: 32.62, max_steepness: 4.355}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.6128}
  errors: [null, null, 0.7885, null, null, 0.5463, null, 0.6185, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.0782, steepness: 10.6, max_steepness: 4.16}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.5923}
  errors: [null, null, null, null, null, 0.4723, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.05024, steepness: 15.39, max_steepness: 145.7}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.6014}
  errors: [null, 0.5721, null, null, null, null, 0.6562, 0.6342, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.05815, steepness: 4.333, max_steepness: 29.73}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.5991}
  errors: [null, 0.6916, null, 0.479, null, null, 0.4956, null, 0.9264, 0.7843, null]
- seed: 9
  solver: {proxy: false, lr: 0.01962, steepness: 224.3, max_steepness: 3.461}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: true, error: 0.577}
  errors: [0.426, null, null, 0.5968, null, null, null, null, 0.4911, null, 0.6177]
