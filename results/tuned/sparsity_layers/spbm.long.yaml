format: 2
solver: {lr: 0.0489, gamma: 0.9477, kappa: 0.9894, min_multiplier: 4.825e-05}
provenance:
  study: 6a25d1766cb66ce3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.0434, gamma: 0.9782, kappa: 0.9961, min_multiplier: 3.583e-05}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.3162}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.1332, gamma: 0.8044, kappa: 0.9725, min_multiplier: 0.001519}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.2458}
  errors: [0.7682, null, 0.5065]
- seed: 2
  solver: {lr: 0.07083, gamma: 0.9572, kappa: 0.9829, min_multiplier: 1.359e-05}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: true, error: 0.2907}
  errors: [0.7403, null, null]
- seed: 3
  solver: {lr: 0.1265, gamma: 0.8052, kappa: 0.9766, min_multiplier: 0.0008937}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.3255}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.1232, gamma: 0.8267, kappa: 0.9597, min_multiplier: 1.955e-05}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.278}
  errors: [null, 0.6563, null]
- seed: 5
  solver: {lr: 0.1392, gamma: 0.7397, kappa: 0.9845, min_multiplier: 0.0005924}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.3245}
  errors: [null, null, null]
- seed: 6
  solver: {lr: 0.0489, gamma: 0.9477, kappa: 0.9894, min_multiplier: 4.825e-05}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.2582}
  errors: [null, null, 0.2517]
- seed: 7
  solver: {lr: 0.4297, gamma: 0.08156, kappa: 0.9612, min_multiplier: 2.027e-05}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.3084}
  errors: [null, 0.2168, null]
- seed: 8
  solver: {lr: 0.1413, gamma: 0.8654, kappa: 0.9624, min_multiplier: 5.632e-05}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.2742}
  errors: [null, 0.4595, null]
- seed: 9
  solver: {lr: 0.2312, gamma: 0.7362, kappa: 0.9888, min_multiplier: 0.00162}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.3641}
  errors: [null, null, null]
