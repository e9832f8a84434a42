format: 2
solver: {lr: 0.01635, dual_lr: 0.3083, kp: 0.01509, nu: 0.4141}
provenance:
  study: e946cdda5a99f7a4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01635, dual_lr: 0.3083, kp: 0.01509, nu: 0.4141}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.2073}
  errors: [0.2279, null, null, 0.2074, null, 0.2036, 0.2315, null, 0.2013, null, null]
- seed: 1
  solver: {lr: 0.07882, dual_lr: 0.02196, kp: 1.096, nu: 0.08267}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.2087}
  errors: [null, null, 0.217, null, 0.2529, 0.1996, null, null, null, null, 0.2473]
- seed: 2
  solver: {lr: 0.02207, dual_lr: 0.5092, kp: 0.004056, nu: 0.252}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2062}
  errors: [0.2431, null, null, 0.254, null, 0.2565, 0.2022, null, null, 0.2016, null]
- seed: 3
  solver: {lr: 0.01356, dual_lr: 0.0757, kp: 0.06129, nu: 0.5368}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.207}
  errors: [null, null, 0.231, null, null, null, null, 0.2058, 0.2511, null, null]
- seed: 4
  solver: {lr: 0.01569, dual_lr: 0.3623, kp: 0.005518, nu: 0.7285}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.2104}
  errors: [null, null, 0.2438, null, 0.2188, null, null, null, 0.2038, null, 0.2292]
- seed: 5
  solver: {lr: 0.05731, dual_lr: 0.02292, kp: 6.21, nu: 0.7494}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.2076}
  errors: [0.2388, 0.2036, null, 0.2585, 0.2049, null, 0.2397, 0.1984, null, null, 0.246]
- seed: 6
  solver: {lr: 0.01661, dual_lr: 0.05485, kp: 0.007955, nu: 0.4018}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2095}
  errors: [null, null, 0.2223, null, null, 0.202, 0.2346, null, 0.2473, 0.2083, null]
- seed: 7
  solver: {lr: 0.009877, dual_lr: 0.07818, kp: 0.01425, nu: 0.6059}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.2059}
  errors: [null, null, 0.2063, 0.2319, null, 0.2011, 0.2306, null, null, 0.2266, null]
- seed: 8
  solver: {lr: 0.02972, dual_lr: 0.04754, kp: 0.01763, nu: 0.8661}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.209}
  errors: [0.2283, 0.2127, null, 0.2254, null, null, null, 0.2516, null, 0.229, 0.2038]
- seed: 9
  solver: {lr: 0.0668, dual_lr: 0.1097, kp: 0.01408, nu: 0.8676}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.2087}
  errors: [0.2094, 0.2165, null, 0.2478, null, null, 0.1993, 0.2379, null, null, 0.2007]
