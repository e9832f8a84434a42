format: 2
solver: {proxy: true, lr: 0.1136, gamma: 0.1055, kappa: 0.809, min_multiplier: 0.004749}
provenance:
  study: 68e583abb2c92b2a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.4364, gamma: 0.5901, kappa: 0.9428, min_multiplier: 0.03419}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.115}
  errors: [0.105, null, null, 0.1019, null, null, null, 0.1079, null, null, 0.1025]
- seed: 1
  solver: {proxy: true, lr: 0.05678, gamma: 0.6202, kappa: 0.9111, min_multiplier: 0.0007147}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.1115}
  errors: [null, null, null, 0.1105, null, null, 0.1093, null, 0.1063, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.04957, gamma: 0.3926, kappa: 0.8965, min_multiplier: 0.007256}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 0.1109}
  errors: [null, null, null, null, 0.1112, 0.1069, null, null, null, null, 0.1091]
- seed: 3
  solver: {proxy: false, lr: 0.1383, gamma: 0.4393, kappa: 0.9319, min_multiplier: 1.519e-05}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.107}
  errors: [0.1045, 0.1026, null, null, null, null, 0.1084, 0.1028, 0.1111, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.07239, gamma: 0.9077, kappa: 0.868, min_multiplier: 0.0003174}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.1082}
  errors: [null, null, null, null, null, null, null, null, 0.1043, null, 0.1059]
- seed: 5
  solver: {proxy: true, lr: 0.1136, gamma: 0.1055, kappa: 0.809, min_multiplier: 0.004749}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.1084}
  errors: [null, null, null, null, null, null, null, null, 0.1035, 0.1057, null]
- seed: 6
  solver: {proxy: true, lr: 0.02802, gamma: 0.2, kappa: 0.9552, min_multiplier: 3.553e-05}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.1071}
  errors: [null, null, 0.1122, null, null, 0.1023, 0.107, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.2337, gamma: 0.7551, kappa: 0.8395, min_multiplier: 0.0001005}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.1075}
  errors: [null, 0.1034, null, null, 0.1014, 0.1073, null, null, 0.1072, null, 0.1093]
- seed: 8
  solver: {proxy: true, lr: 0.07587, gamma: 0.8251, kappa: 0.9734, min_multiplier: 0.001164}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.1082}
  errors: [0.109, null, null, null, null, 0.1001, null, null, null, 0.1012, null]
- seed: 9
  solver: {proxy: false, lr: 0.2976, gamma: 0.1613, kappa: 0.9318, min_multiplier: 0.00426}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: true, error: 0.1052}
  errors: [null, null, null, null, 0.1084, null, null, 0.1033, null, null, null]
