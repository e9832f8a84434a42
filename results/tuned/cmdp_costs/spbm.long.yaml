format: 2
solver: {lr: 0.1634, gamma: 0.8594, kappa: 0.8098, min_multiplier: 0.2715}
provenance:
  study: e4c0346a8155b2f5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07488, gamma: 0.7459, kappa: 0.9647, min_multiplier: 0.0005545}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: -8.859}
  errors: [-5.47, null, -8.786]
- seed: 1
  solver: {lr: 0.07654, gamma: 0.1511, kappa: 0.8099, min_multiplier: 0.03887}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: -8.757}
  errors: [-6.567, -9.613, -7.92]
- seed: 2
  solver: {lr: 0.2095, gamma: 0.739, kappa: 0.858, min_multiplier: 0.1538}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: -8.873}
  errors: [-8.996, null, -8.562]
- seed: 3
  solver: {lr: 0.6568, gamma: 0.3234, kappa: 0.8164, min_multiplier: 0.01832}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: -9.538}
  errors: [-9.281, -6.902, -4.385]
- seed: 4
  solver: {lr: 0.2426, gamma: 0.4766, kappa: 0.9871, min_multiplier: 0.002153}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: -8.405}
  errors: [-9.354, -7.219, -9.52]
- seed: 5
  solver: {lr: 0.1634, gamma: 0.8594, kappa: 0.8098, min_multiplier: 0.2715}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: -8.89}
  errors: [-5.372, null, -9.993]
- seed: 6
  solver: {lr: 0.01551, gamma: 0.2372, kappa: 0.9297, min_multiplier: 0.8993}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: -10.32}
  errors: [-4.106, -7.189, null]
- seed: 7
  solver: {lr: 0.009306, gamma: 0.1641, kappa: 0.94, min_multiplier: 0.9425}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: -9.604}
  errors: [null, -9.249, -6.63]
- seed: 8
  solver: {lr: 0.05027, gamma: 0.9912, kappa: 0.9897, min_multiplier: 9.402e-05}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: -8.881}
  errors: [-8.692, null, -3.593]
- seed: 9
  solver: {lr: 0.1668, gamma: 0.9661, kappa: 0.9109, min_multiplier: 0.01342}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: -7.928}
  errors: [-9.164, null, null]
