format: 2
solver: {lr: 0.05361, steepness: 91.67, max_steepness: 2835.0}
provenance:
  study: daec5b840acd27a0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.5259, steepness: 0.2542, max_steepness: 759.4}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.003967}
  errors: [0.000961, 0.01872, 0.003547]
- seed: 1
  solver: {lr: 0.007925, steepness: 1.077, max_steepness: 744.1}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.00425}
  errors: [0.02594, null, 0.0008249]
- seed: 2
  solver: {lr: 0.1243, steepness: 0.06408, max_steepness: 1292.0}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.00424}
  errors: [0.03559, 0.01084, 0.001161]
- seed: 3
  solver: {lr: 0.05361, steepness: 91.67, max_steepness: 2835.0}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.003924}
  errors: [null, 0.0007508, null]
- seed: 4
  solver: {lr: 0.009448, steepness: 6.21, max_steepness: 310.0}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.004244}
  errors: [null, 0.05693, 0.002215]
- seed: 5
  solver: {lr: 0.09092, steepness: 74.04, max_steepness: 429.2}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.004262}
  errors: [0.001627, null, null]
- seed: 6
  solver: {lr: 0.1954, steepness: 6.441, max_steepness: 1113.0}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.003983}
  errors: [0.000868, null, 0.01658]
- seed: 7
  solver: {lr: 0.004452, steepness: 0.1002, max_steepness: 378.2}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.004096}
  errors: [0.01325, 0.002265, 0.06023]
- seed: 8
  solver: {lr: 0.003, steepness: 23.35, max_steepness: 224.3}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.004039}
  errors: [0.003074, 0.001888, 0.07754]
- seed: 9
  solver: {lr: 0.03166, steepness: 2.178, max_steepness: 649.8}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.004152}
  errors: [null, null, 0.00274]
