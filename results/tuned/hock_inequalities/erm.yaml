format: 2
solver: {lr: 0.001141}
provenance:
  study: c1ea10948a436998
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.0008902}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 6.911}
  errors: [49.41, 4.913, 10.17, 4.663, 20.31, 4.69, 6.341, 4.789, 80.64, 5.401, 13.98]
- seed: 1
  solver: {lr: 0.002115}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 6.913}
  errors: [4.654, 8.764, 4.807, 38.45, 4.836, 5.791, 4.649, 16.53, 4.661, 11.73, 5.094]
- seed: 2
  solver: {lr: 0.001127}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: true, error: 6.912}
  errors: [5.704, 4.843, 15.96, 4.653, 8.548, 4.66, 36.79, 4.795, 6.807, 4.754, 23.67]
- seed: 3
  solver: {lr: 0.001057}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: 6.91}
  errors: [81.45, 5.416, 14.08, 4.677, 31.36, 4.759, 7.837, 4.69, 49.9, 4.92, 10.23]
- seed: 4
  solver: {lr: 0.001114}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: 6.912}
  errors: [10.98, 4.649, 55.88, 5.007, 6.652, 4.765, 22.54, 4.704, 8.299, 4.669, 34.88]
- seed: 5
  solver: {lr: 0.002146}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 6.91}
  errors: [11.92, 4.666, 63.49, 5.116, 7.01, 4.739, 25.16, 4.719, 8.88, 4.651, 39.34]
- seed: 6
  solver: {lr: 0.00116}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 6.91}
  errors: [4.708, 23.31, 4.757, 6.758, 5.039, 58.12, 4.648, 11.25, 4.655, 15.75, 4.846]
- seed: 7
  solver: {lr: 0.0008784}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: true, error: 6.913}
  errors: [5.268, 73.58, 4.687, 13.14, 4.741, 28.65, 4.71, 7.477, 4.856, 45.27, 4.646]
- seed: 8
  solver: {lr: 0.00216}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: true, error: 6.911}
  errors: [8.852, 4.651, 39.13, 4.811, 5.825, 4.833, 16.76, 4.649, 11.87, 4.665, 63.12]
- seed: 9
  solver: {lr: 0.001141}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 6.911}
  errors: [4.648, 9.271, 4.835, 42.38, 4.818, 5.991, 4.666, 17.88, 4.678, 12.55, 5.188]
