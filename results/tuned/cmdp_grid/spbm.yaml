format: 2
solver: {lr: 4.123, gamma: 0.8232, kappa: 0.851, min_multiplier: 4.56e-05}
provenance:
  study: 04f11958cb83c354
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.002, 30.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 3.472, gamma: 0.409, kappa: 0.8641, min_multiplier: 0.0002546}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: -6.323}
  errors: [-1.702, -0.5349, -8.779, null, -9.467, -0.4728, -8.618, null, null, -0.6896, -8.676]
- seed: 1
  solver: {lr: 6.504, gamma: 0.8295, kappa: 0.9589, min_multiplier: 2.769e-05}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: -7.268}
  errors: [null, -9.536, -0.8393, -4.047, null, -8.45, -1.305, -9.66, -0.7114, -9.107, -8.801]
- seed: 2
  solver: {lr: 7.555, gamma: 0.4434, kappa: 0.8745, min_multiplier: 3.609e-05}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: -7.474}
  errors: [-0.4408, -9.213, -8.368, -8.83, null, -8.561, -0.1626, -8.423, null, -8.84, -2.448]
- seed: 3
  solver: {lr: 0.9756, gamma: 0.9831, kappa: 0.8652, min_multiplier: 0.009132}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: -6.941}
  errors: [-8.274, null, -9.322, -0.9765, -8.698, -0.7257, -4.07, -0.1068, -8.529, null, -8.634]
- seed: 4
  solver: {lr: 1.14, gamma: 0.9508, kappa: 0.9643, min_multiplier: 0.05425}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: -6.601}
  errors: [-0.06053, -8.441, -8.688, -0.4248, -9.509, -1.2, -8.681, null, null, -2.279, -9.751]
- seed: 5
  solver: {lr: 7.353, gamma: 0.6235, kappa: 0.8453, min_multiplier: 0.009378}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: -6.972}
  errors: [null, -8.548, -0.9181, -8.502, null, -8.439, -0.3058, -9.621, -1.601, -8.726, -8.505]
- seed: 6
  solver: {lr: 1.237, gamma: 0.9081, kappa: 0.8292, min_multiplier: 0.001993}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: -7.434}
  errors: [-8.5, -8.257, -8.766, null, -9.786, -0.3691, -8.343, null, -9.322, -8.235, -8.436]
- seed: 7
  solver: {lr: 0.6166, gamma: 0.8671, kappa: 0.8131, min_multiplier: 0.007226}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: -7.265}
  errors: [-8.953, -0.06184, -7.872, -0.4526, -8.546, -0.5189, -8.686, null, -0.04699, -5.068, -9.2]
- seed: 8
  solver: {lr: 4.123, gamma: 0.8232, kappa: 0.851, min_multiplier: 4.56e-05}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: -5.393}
  errors: [-9.222, null, null, -8.382, -8.057, null, -9.392, -0.6269, -8.791, null, -5.439]
- seed: 9
  solver: {lr: 1.285, gamma: 0.1128, kappa: 0.9871, min_multiplier: 0.004474}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: -7.114}
  errors: [-0.00368, -0.2782, -8.665, null, -0.009604, -8.222, null, -0.433, -8.53, -0.8286, -8.397]
