format: 2
solver: {lr: 0.2616, steepness: 3.592, max_steepness: 13.85}
provenance:
  study: 17590bd3dbce7330
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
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
  solver: {lr: 0.1288, steepness: 128.4, max_steepness: 8.718}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: -7.572}
  errors: [-8.867, null, -8.77, null, -8.585, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1611, steepness: 5.888, max_steepness: 142.0}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: -8.336}
  errors: [null, null, -6.074, null, null, -6.203, null, null, null, null, -6.638]
- seed: 2
  solver: {lr: 0.04987, steepness: 0.1036, max_steepness: 20.57}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: true, error: -8.125}
  errors: [null, -8.865, null, null, null, -9.188, null, -9.411, null, null, null]
- seed: 3
  solver: {lr: 0.2279, steepness: 71.27, max_steepness: 3.922}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: -8.726}
  errors: [null, -6.78, null, -9.555, null, -8.738, null, -9.757, null, null, null]
- seed: 4
  solver: {lr: 0.2965, steepness: 1.414, max_steepness: 14.21}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: -8.803}
  errors: [null, -9.192, null, -9.779, null, -7.891, -7.0, null, null, null, null]
- seed: 5
  solver: {lr: 0.2658, steepness: 42.97, max_steepness: 9.342}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: -8.709}
  errors: [null, -9.825, null, -7.465, -5.789, null, null, -7.912, null, null, null]
- seed: 6
  solver: {lr: 0.1272, steepness: 1.962, max_steepness: 15.77}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: -9.06}
  errors: [-8.883, null, -8.603, null, null, null, null, -5.695, -9.321, null, -9.82]
- seed: 7
  solver: {lr: 0.2423, steepness: 3.769, max_steepness: 22.0}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: -8.576}
  errors: [-6.619, null, null, -9.656, null, -9.447, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2616, steepness: 3.592, max_steepness: 13.85}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: -8.293}
  errors: [null, null, -6.825, -9.537, null, -7.817, null, -8.43, null, -8.951, null]
- seed: 9
  solver: {lr: 0.3089, steepness: 2.458, max_steepness: 19.5}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: true, error: -7.974}
  errors: [null, null, null, -5.835, -5.009, null, -9.869, null, -9.077, null, null]
