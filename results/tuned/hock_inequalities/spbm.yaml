format: 2
solver: {lr: 0.09137, gamma: 0.9372, kappa: 0.8473, min_multiplier: 0.02252}
provenance:
  study: 998cb0113f1424c7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.5556, gamma: 0.9599, kappa: 0.9968, min_multiplier: 2.98e-05}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.1473}
  errors: [0.07993, null, 0.7632, null, null, null, 0.4979, null, 0.04862, null, 0.03154]
- seed: 1
  solver: {lr: 0.4102, gamma: 0.9405, kappa: 0.8391, min_multiplier: 1.588e-05}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.147}
  errors: [null, null, 0.191, null, 0.09074, null, null, null, 0.1123, null, null]
- seed: 2
  solver: {lr: 0.03314, gamma: 0.2751, kappa: 0.8834, min_multiplier: 0.3436}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.1485}
  errors: [null, null, null, 0.201, null, 0.06262, null, 0.1123, null, 0.04372, null]
- seed: 3
  solver: {lr: 0.4112, gamma: 0.1066, kappa: 0.888, min_multiplier: 0.1444}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1473}
  errors: [0.3163, null, null, null, null, null, 0.0744, null, null, null, null]
- seed: 4
  solver: {lr: 0.09137, gamma: 0.9372, kappa: 0.8473, min_multiplier: 0.02252}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 0.1485}
  errors: [null, null, null, 0.1464, null, 0.1421, null, 0.0009187, null, null, null]
- seed: 5
  solver: {lr: 0.04202, gamma: 0.3759, kappa: 0.9701, min_multiplier: 0.6392}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.1481}
  errors: [null, null, 0.1082, null, 0.5865, null, 0.199, null, 0.2859, null, 0.08681]
- seed: 6
  solver: {lr: 0.7101, gamma: 0.9675, kappa: 0.8845, min_multiplier: 0.4031}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.1485}
  errors: [0.1649, null, null, null, 0.02577, null, 0.09575, null, 0.1556, null, null]
- seed: 7
  solver: {lr: 0.04303, gamma: 0.9689, kappa: 0.8381, min_multiplier: 0.2205}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.145}
  errors: [null, null, 0.2818, null, 0.05397, null, null, null, null, null, 0.01105]
- seed: 8
  solver: {lr: 0.05859, gamma: 0.9381, kappa: 0.9281, min_multiplier: 0.1597}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.144}
  errors: [null, 0.5967, null, 0.06642, null, 0.2444, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.07574, gamma: 0.9565, kappa: 0.8235, min_multiplier: 0.1456}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 0.1457}
  errors: [0.1127, null, 0.4492, null, null, null, null, null, null, null, 0.09474]
