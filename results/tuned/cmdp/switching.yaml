format: 2
solver: {lr: 0.4123, constraint_lr: 0.8231, threshold: 0.0001025}
provenance:
  study: 7a51155d59cc560d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.4123, constraint_lr: 0.8231, threshold: 0.0001025}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: -8.338}
  errors: [null, null, -9.093, null, null, -4.652, null, -5.921, -8.558, null, -7.725]
- seed: 1
  solver: {lr: 0.04793, constraint_lr: 0.9877, threshold: 0.0003027}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: true, error: -8.483}
  errors: [null, -7.534, null, null, -8.068, -6.697, null, -4.333, null, null, -9.266]
- seed: 2
  solver: {lr: 0.02632, constraint_lr: 0.3836, threshold: 0.002742}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: -7.919}
  errors: [-6.35, null, -6.706, null, null, -8.608, -7.32, null, -5.693, null, null]
- seed: 3
  solver: {lr: 0.1687, constraint_lr: 0.1731, threshold: 0.001655}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: -8.716}
  errors: [null, null, -4.809, null, -6.632, -8.709, null, -9.614, -7.072, null, -7.012]
- seed: 4
  solver: {lr: 0.1918, constraint_lr: 0.1708, threshold: 0.0001493}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: -9.324}
  errors: [-9.657, -5.544, null, null, null, null, null, -6.18, null, null, -8.217]
- seed: 5
  solver: {lr: 0.3714, constraint_lr: 0.1993, threshold: 5.264e-05}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: -8.044}
  errors: [-5.089, null, -5.852, -8.211, null, -9.08, -6.267, null, -5.512, null, null]
- seed: 6
  solver: {lr: 0.1065, constraint_lr: 0.2294, threshold: 0.0008681}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: true, error: -9.004}
  errors: [null, -4.214, null, -5.622, -8.43, null, null, -6.652, null, -5.107, null]
- seed: 7
  solver: {lr: 0.1392, constraint_lr: 0.4263, threshold: 0.01392}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: -9.234}
  errors: [null, -9.37, -6.412, null, null, -9.503, null, null, -5.502, null, -5.993]
- seed: 8
  solver: {lr: 0.3408, constraint_lr: 0.5763, threshold: 0.001717}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: -8.82}
  errors: [-6.873, -7.477, null, -9.286, null, null, -8.273, -8.398, null, null, -6.449]
- seed: 9
  solver: {lr: 0.1925, constraint_lr: 0.2402, threshold: 0.0001354}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: -8.101}
  errors: [null, null, -6.201, -2.997, null, null, -3.143, null, -9.735, -4.049, null]
