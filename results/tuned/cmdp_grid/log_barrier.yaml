format: 2
solver: {lr: 0.1134, steepness: 0.3297, max_steepness: 4.589}
provenance:
  study: 38c59e16c5a33161
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  solver: {lr: 0.3872, steepness: 0.7588, max_steepness: 871.6}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: -6.615}
  errors: [-8.718, null, -6.242, null, null, null, -7.368, null, -8.162, null, -8.3]
- seed: 1
  solver: {lr: 0.09848, steepness: 0.2588, max_steepness: 65.44}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: -6.991}
  errors: [-1.226, null, -8.714, null, null, null, -0.007791, -0.5292, -6.812, null, -8.577]
- seed: 2
  solver: {lr: 0.1622, steepness: 0.1784, max_steepness: 4.794}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: -6.359}
  errors: [-2.172, null, null, -7.323, null, -8.884, null, -7.739, -0.4154, -8.579, null]
- seed: 3
  solver: {lr: 0.2297, steepness: 0.2286, max_steepness: 4.132}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: -5.46}
  errors: [-8.8, -2.943, -8.646, null, null, null, -8.088, null, -8.782, null, -4.611]
- seed: 4
  solver: {lr: 0.1443, steepness: 0.6698, max_steepness: 33.13}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: -6.377}
  errors: [null, -0.00769, null, -8.44, null, null, null, null, -1.107, -0.8414, null]
- seed: 5
  solver: {lr: 0.1134, steepness: 0.3297, max_steepness: 4.589}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: -6.607}
  errors: [null, -0.7177, -0.8908, -8.706, null, -6.823, null, -8.64, null, -8.339, -0.3208]
- seed: 6
  solver: {lr: 0.1577, steepness: 0.3482, max_steepness: 141.8}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: true, error: -5.14}
  errors: [-9.198, null, -0.2898, null, -8.635, -0.4637, null, null, -8.648, null, -0.3298]
- seed: 7
  solver: {lr: 0.1484, steepness: 0.4278, max_steepness: 2.019}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: -6.29}
  errors: [null, -9.395, -0.3103, null, null, -7.832, null, -5.631, null, -0.6424, -0.4458]
- seed: 8
  solver: {lr: 0.4486, steepness: 0.7008, max_steepness: 2.003}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: -6.427}
  errors: [null, -7.266, null, -8.597, null, -0.2322, null, -8.734, null, -8.399, -1.096]
- seed: 9
  solver: {lr: 0.121, steepness: 0.3754, max_steepness: 1020.0}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: -6.129}
  errors: [null, -8.627, null, -6.74, -0.4012, null, null, -8.466, null, -8.64, null]
