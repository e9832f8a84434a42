format: 2
solver: {lr: 0.247, gamma: 0.1303, kappa: 0.8413, min_multiplier: 1.109}
provenance:
  study: 6d30c4a274e5ba6a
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.4987, gamma: 0.3216, kappa: 0.889, min_multiplier: 0.0006023}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: -8.548}
  errors: [-6.156, null, -7.522, null, -7.545, null, -6.196, null, -6.224, null, -9.742]
- seed: 1
  solver: {lr: 0.1996, gamma: 0.6546, kappa: 0.8918, min_multiplier: 0.001692}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: -9.393}
  errors: [null, -6.068, -6.79, -9.673, null, -6.924, null, null, null, -6.977, null]
- seed: 2
  solver: {lr: 0.04, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: -7.743}
  errors: [-6.481, null, -5.533, null, -6.968, null, null, null, -6.271, null, -9.633]
- seed: 3
  solver: {lr: 0.984, gamma: 0.7382, kappa: 0.8751, min_multiplier: 0.0001037}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: -6.987}
  errors: [-6.29, null, -6.322, null, -8.618, null, -6.307, null, null, null, -7.059]
- seed: 4
  solver: {lr: 0.01707, gamma: 0.3029, kappa: 0.8382, min_multiplier: 0.06392}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: -7.876}
  errors: [-6.02, null, -6.278, null, -6.623, null, -7.215, null, null, null, -6.797]
- seed: 5
  solver: {lr: 0.0131, gamma: 0.272, kappa: 0.9731, min_multiplier: 0.001633}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: -9.834}
  errors: [-5.75, null, -9.682, null, -7.058, null, -6.421, null, -6.941, null, null]
- seed: 6
  solver: {lr: 0.247, gamma: 0.1303, kappa: 0.8413, min_multiplier: 1.109}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: -11.86}
  errors: [-4.187, null, -6.62, null, -8.395, null, -7.001, null, null, null, -6.432]
- seed: 7
  solver: {lr: 0.9216, gamma: 0.5197, kappa: 0.8598, min_multiplier: 0.01177}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: -8.465}
  errors: [null, -6.274, null, -8.468, null, -6.472, -6.459, -8.705, null, -6.604, null]
- seed: 8
  solver: {lr: 0.6167, gamma: 0.08054, kappa: 0.9656, min_multiplier: 2.867e-05}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: -8.202}
  errors: [-6.281, null, -3.648, null, -5.783, null, -8.765, null, -5.985, null, -7.281]
- seed: 9
  solver: {lr: 0.7226, gamma: 0.75, kappa: 0.9564, min_multiplier: 0.02056}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: -7.462}
  errors: [-6.694, null, -9.76, null, -5.4, null, -8.525, null, -7.42, null, null]
