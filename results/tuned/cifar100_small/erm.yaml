format: 2
solver: {lr: 0.02}
provenance:
  study: 034e89e18ad849e7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.04229}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.565}
  errors: [0.845, 0.544, 0.548, 0.557, 0.599, 0.556, 0.552, 0.551, 0.944, 0.548, 0.559]
- seed: 1
  solver: {lr: 0.01402}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.543}
  errors: [0.547, 0.544, 0.577, 0.552, 0.549, 0.555, 0.766, 0.548, 0.551, 0.552, 0.646]
- seed: 2
  solver: {lr: 0.003276}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.522}
  errors: [0.55, 0.553, 0.581, 0.553, 0.54, 0.546, 0.843, 0.542, 0.546, 0.547, 0.677]
- seed: 3
  solver: {lr: 0.02}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.519}
  errors: [0.546, 0.543, 0.635, 0.553, 0.552, 0.545, 0.908, 0.544, 0.547, 0.552, 0.572]
- seed: 4
  solver: {lr: 0.09136}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.522}
  errors: [0.518, 0.816, 0.52, 0.521, 0.514, 0.565, 0.52, 0.52, 0.519, 0.931, 0.518]
- seed: 5
  solver: {lr: 0.007689}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.543}
  errors: [0.549, 0.561, 0.543, 0.944, 0.548, 0.548, 0.544, 0.711, 0.55, 0.555, 0.543]
- seed: 6
  solver: {lr: 0.04258}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: false, error: 0.536}
  errors: [0.551, 0.616, 0.553, 0.55, 0.546, 0.864, 0.546, 0.553, 0.544, 0.732, 0.551]
- seed: 7
  solver: {lr: 0.00687}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.552}
  errors: [0.538, 0.536, 0.539, 0.666, 0.54, 0.551, 0.54, 0.9, 0.552, 0.538, 0.541]
- seed: 8
  solver: {lr: 0.7525}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.54}
  errors: [0.78, 0.524, 0.523, 0.518, 0.555, 0.522, 0.518, 0.521, 0.91, 0.52, 0.531]
- seed: 9
  solver: {lr: 0.002733}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 0.535}
  errors: [0.546, 0.555, 0.889, 0.549, 0.551, 0.552, 0.63, 0.551, 0.55, 0.552, 0.761]
