format: 2
solver: {lr: 0.2448, gamma: 0.978, kappa: 0.8308, min_multiplier: 10.69}
provenance:
  study: 98f6fa5ec2132260
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.01431, gamma: 0.9687, kappa: 0.8482, min_multiplier: 0.001437}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: false, error: 0.3487}
  errors: [null, null, null, null, null, null, null, null, 0.504, null, null]
- seed: 1
  solver: {lr: 0.4524, gamma: 0.9267, kappa: 0.8836, min_multiplier: 0.0004236}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.3744}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.4482, gamma: 0.9958, kappa: 0.8058, min_multiplier: 1.903}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.6389}
  errors: [null, null, null, null, null, null, null, 0.05032, null, null, null]
- seed: 3
  solver: {lr: 0.03827, gamma: 0.9189, kappa: 0.8217, min_multiplier: 0.0003546}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.4802}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.3321, gamma: 0.9971, kappa: 0.999, min_multiplier: 0.5954}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.3831}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.418, gamma: 0.98, kappa: 0.8447, min_multiplier: 14.3}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.3392}
  errors: [0.04015, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.004582, gamma: 0.05799, kappa: 0.9211, min_multiplier: 26.82}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.3422}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.001972, gamma: 0.4322, kappa: 0.8807, min_multiplier: 0.00325}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.2628}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2448, gamma: 0.978, kappa: 0.8308, min_multiplier: 10.69}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.3216}
  errors: [null, null, 17.27, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.004974, gamma: 0.9584, kappa: 0.8277, min_multiplier: 0.0002454}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.35}
  errors: [null, null, null, null, null, null, null, null, null, 4.586, null]
