format: 2
solver: {lr: 0.02691}
provenance:
  study: 18e88ff60be4cb79
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1229}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 8.724}
  errors: [9.823, 8.602, 8.593, 8.728, 8.638, 8.657, 8.594, 9.303, 9.644, 8.619, 8.596]
- seed: 1
  solver: {lr: 0.1047}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 8.711}
  errors: [8.674, 8.797, 8.781, 8.663, 8.709, 8.674, 9.3, 8.667, 8.682, 8.676, 8.971]
- seed: 2
  solver: {lr: 0.04299}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 8.636}
  errors: [8.68, 9.319, null, 8.698, 8.679, null, 8.728, 8.78, 8.687, 8.877, null]
- seed: 3
  solver: {lr: 0.03091}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 8.576}
  errors: [8.68, 8.764, 8.974, 8.69, 8.7, 8.688, 9.653, 8.674, 8.68, 8.764, 8.742]
- seed: 4
  solver: {lr: 0.01583}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 8.686}
  errors: [8.677, 8.772, 9.44, 8.661, 8.659, 9.671, 8.756, 8.687, 8.667, 9.16, 8.756]
- seed: 5
  solver: {lr: 0.02691}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 8.677}
  errors: [8.604, 8.667, 9.683, 8.566, 8.571, null, 8.928, 8.564, 8.697, 8.571, null]
- seed: 6
  solver: {lr: 0.01728}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 8.641}
  errors: [8.624, 9.634, 8.795, 8.637, 8.644, 8.684, 9.542, 8.619, 8.63, 8.644, 9.16]
- seed: 7
  solver: {lr: 0.1035}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 8.663}
  errors: [null, 8.664, 8.711, 8.673, 9.292, 8.657, 8.665, null, 9.698, 8.661, 8.678]
- seed: 8
  solver: {lr: 0.06033}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 8.59}
  errors: [8.617, 9.604, 8.731, 8.663, 8.627, 8.828, 9.603, 8.627, 8.623, 9.886, 8.72]
- seed: 9
  solver: {lr: 0.06558}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 8.656}
  errors: [8.625, null, 8.634, 8.687, 8.625, 9.332, 8.727, 8.638, 8.627, 9.694, 8.62]
