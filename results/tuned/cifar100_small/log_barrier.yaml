format: 2
solver: {lr: 0.07276, steepness: 0.7983, max_steepness: 748.9}
provenance:
  study: 2dd9f02b8ddbdfe6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.04083, steepness: 0.2654, max_steepness: 1.464}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.584}
  errors: [null, 0.585, null, 0.661, null, 0.597, null, 0.673, null, 0.592, null]
- seed: 1
  solver: {lr: 0.01191, steepness: 0.1817, max_steepness: 228.3}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.589}
  errors: [null, 0.645, null, 0.585, null, 0.668, null, 0.6, null, 0.602, null]
- seed: 2
  solver: {lr: 0.01486, steepness: 133.9, max_steepness: 4.996}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.58}
  errors: [null, 0.621, null, 0.599, null, 0.665, null, 0.606, null, 0.628, null]
- seed: 3
  solver: {lr: 0.11, steepness: 1.885, max_steepness: 0.7142}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 0.598}
  errors: [null, 0.64, null, 0.588, null, 0.674, null, 0.619, null, 0.622, null]
- seed: 4
  solver: {lr: 0.03094, steepness: 1.255, max_steepness: 0.5716}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.562}
  errors: [0.554, null, 0.608, null, 0.592, null, 0.66, null, 0.562, null, 0.577]
- seed: 5
  solver: {lr: 0.06158, steepness: 0.7679, max_steepness: 18.93}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.602}
  errors: [0.646, 0.606, 0.586, null, 0.636, null, 0.592, null, 0.658, 0.585, 0.59]
- seed: 6
  solver: {lr: 0.02914, steepness: 0.2414, max_steepness: 0.8067}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.594}
  errors: [0.608, 0.673, null, 0.588, null, 0.66, null, 0.587, null, 0.67, null]
- seed: 7
  solver: {lr: 0.03053, steepness: 52.74, max_steepness: 2.855}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.587}
  errors: [0.591, null, 0.648, null, 0.583, null, 0.622, null, 0.584, null, 0.667]
- seed: 8
  solver: {lr: 0.07276, steepness: 0.7983, max_steepness: 748.9}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: true, error: 0.599}
  errors: [0.649, null, 0.562, null, 0.608, null, 0.564, null, 0.657, 0.577, 0.558]
- seed: 9
  solver: {lr: 0.03369, steepness: 0.04635, max_steepness: 99.85}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.582}
  errors: [0.596, null, 0.657, 0.598, 0.598, null, 0.654, null, 0.585, null, 0.649]
