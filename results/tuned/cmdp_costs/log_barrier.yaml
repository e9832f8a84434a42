format: 2
solver: {lr: 0.2371, steepness: 3.086, max_steepness: 30.91}
provenance:
  study: c90349c2354b0d9b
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1369, steepness: 1.108, max_steepness: 18.52}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: -7.929}
  errors: [null, null, null, null, -8.191, null, -6.689, null, null, null, -8.767]
- seed: 1
  solver: {lr: 0.2052, steepness: 4.22, max_steepness: 34.34}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: -8.335}
  errors: [-6.033, null, null, -8.829, null, null, null, -8.808, -6.71, -8.215, null]
- seed: 2
  solver: {lr: 0.1158, steepness: 1.309, max_steepness: 164.4}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: -7.41}
  errors: [-8.328, null, null, null, null, null, -8.701, null, null, null, -7.714]
- seed: 3
  solver: {lr: 0.1148, steepness: 0.3691, max_steepness: 551.4}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: -7.336}
  errors: [-8.038, null, -6.8, null, -7.409, null, null, null, null, null, -5.859]
- seed: 4
  solver: {lr: 0.07603, steepness: 2.085, max_steepness: 8.908}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: -6.789}
  errors: [-6.952, null, -5.791, null, -8.905, null, null, null, -7.236, null, -6.337]
- seed: 5
  solver: {lr: 0.305, steepness: 20.21, max_steepness: 8.448}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: -7.849}
  errors: [null, -8.974, null, null, null, -7.826, null, -9.316, null, null, null]
- seed: 6
  solver: {lr: 0.3336, steepness: 4.459, max_steepness: 13.84}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: true, error: -7.534}
  errors: [null, null, null, -7.39, null, null, null, null, null, -9.569, null]
- seed: 7
  solver: {lr: 0.08971, steepness: 3.97, max_steepness: 17.41}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: -7.084}
  errors: [null, null, null, -5.829, null, null, null, null, null, -5.866, null]
- seed: 8
  solver: {lr: 0.2371, steepness: 3.086, max_steepness: 30.91}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: -7.526}
  errors: [null, null, null, -8.11, null, -5.532, null, -9.243, null, null, null]
- seed: 9
  solver: {lr: 0.1388, steepness: 2.028, max_steepness: 7.252}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: -7.234}
  errors: [null, -8.748, null, -8.691, null, null, null, -9.045, null, -5.027, null]
