format: 2
solver: {lr: 0.04902, steepness: 0.09906, max_steepness: 79.35}
provenance:
  study: b997d18b7250b712
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.1104, steepness: 1.975, max_steepness: 29.13}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.13}
  errors: [null, 0.201, null, 0.208, null, null, 0.1795, 0.6147, null, null, null]
- seed: 1
  solver: {lr: 0.05541, steepness: 0.05309, max_steepness: 219.9}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.1323}
  errors: [null, 0.09164, null, null, null, 0.1244, null, 0.05706, null, null, 0.1417]
- seed: 2
  solver: {lr: 0.1334, steepness: 43.48, max_steepness: 111.8}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.1299}
  errors: [null, null, null, null, null, 0.07218, null, 0.01156, null, 0.1321, null]
- seed: 3
  solver: {lr: 0.1692, steepness: 4.618, max_steepness: 164.9}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.1307}
  errors: [null, 0.0463, null, 0.1383, null, 0.0162, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1115, steepness: 87.66, max_steepness: 157.9}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.1295}
  errors: [0.1828, null, null, 0.0152, null, 0.02971, null, 0.1873, 0.1338, null, null]
- seed: 5
  solver: {lr: 0.0435, steepness: 0.1592, max_steepness: 144.9}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.1308}
  errors: [null, 0.05496, null, 0.3852, null, 0.006555, 0.03445, null, null, null, null]
- seed: 6
  solver: {lr: 0.2044, steepness: 0.092, max_steepness: 124.5}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.1326}
  errors: [null, null, null, 0.1976, null, 0.01972, null, 0.02073, null, null, null]
- seed: 7
  solver: {lr: 0.2714, steepness: 4.258, max_steepness: 75.31}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.1306}
  errors: [0.12, null, 0.008385, null, null, null, 0.1893, 0.1359, null, null, 0.3408]
- seed: 8
  solver: {lr: 0.04902, steepness: 0.09906, max_steepness: 79.35}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.1316}
  errors: [0.1418, null, null, 0.197, null, 0.01013, null, 0.1571, 0.1592, null, null]
- seed: 9
  solver: {lr: 0.08693, steepness: 0.6314, max_steepness: 81.51}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.1308}
  errors: [0.01301, null, 1.0, null, 0.1707, null, null, null, null, null, 0.3516]
