format: 2
solver: {proxy: true, lr: 0.001107, steepness: 0.1636, max_steepness: 170.1}
provenance:
  study: 1aa1925c56fbbe1f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.001107, steepness: 0.1636, max_steepness: 170.1}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.4453}
  errors: [0.345, null, null, null, null, null, null, null, 0.3925, null, 0.345]
- seed: 1
  solver: {proxy: true, lr: 0.0003283, steepness: 0.614, max_steepness: 204.7}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.434}
  errors: [0.3429, 0.351, 0.3564, null, 0.3569, null, null, 0.3666, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.2343, steepness: 2.302, max_steepness: 3.395}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.4526}
  errors: [0.3515, null, 0.453, 0.3834, 0.3537, null, null, null, 0.3542, null, 0.3699]
- seed: 3
  solver: {proxy: false, lr: 0.1104, steepness: 0.6956, max_steepness: 118.6}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.4437}
  errors: [null, 0.351, 0.3607, null, 0.3828, null, null, null, 0.3936, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.01821, steepness: 0.2865, max_steepness: 2.879}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.4308}
  errors: [0.3488, 0.4282, null, null, null, null, null, 0.3369, null, 0.3542, null]
- seed: 5
  solver: {proxy: true, lr: 0.1588, steepness: 1.266, max_steepness: 44.39}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.4348}
  errors: [null, null, null, null, null, 0.3645, null, 0.3542, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.4717, steepness: 0.2733, max_steepness: 299.3}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.4518}
  errors: [null, null, 0.3515, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.3353, steepness: 0.0891, max_steepness: 106.1}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.4308}
  errors: [null, null, null, 0.3629, 0.3396, 0.405, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.5288, steepness: 3.899, max_steepness: 666.3}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.4494}
  errors: [0.3866, null, null, 0.372, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.2336, steepness: 19.11, max_steepness: 7.939}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.4445}
  errors: [null, null, 0.344, null, 0.3531, null, 0.3548, null, null, null, null]
