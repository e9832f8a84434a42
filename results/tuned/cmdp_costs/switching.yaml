format: 2
solver: {lr: 0.5655, constraint_lr: 0.6816, threshold: 1.466e-05}
provenance:
  study: feef7ce2400c1f18
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.1879, constraint_lr: 0.2244, threshold: 4.111e-05}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: -8.269}
  errors: [null, -8.98, null, null, -6.422, null, null, -6.563, -7.232, null, -6.117]
- seed: 1
  solver: {lr: 0.1435, constraint_lr: 0.1295, threshold: 0.0001742}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: -8.373}
  errors: [null, -7.887, -4.453, null, -6.477, null, null, null, -5.304, null, null]
- seed: 2
  solver: {lr: 0.04761, constraint_lr: 0.1783, threshold: 2.362e-05}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: -7.936}
  errors: [-6.022, null, -6.546, null, null, null, -5.7, null, null, -6.145, null]
- seed: 3
  solver: {lr: 0.09479, constraint_lr: 0.1123, threshold: 1.345e-05}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: -8.005}
  errors: [null, -6.829, null, null, -7.29, -5.872, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1412, constraint_lr: 0.1854, threshold: 3.678e-06}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: -8.09}
  errors: [-6.845, null, null, -6.39, null, null, -5.678, -8.258, null, null, null]
- seed: 5
  solver: {lr: 0.1488, constraint_lr: 0.4882, threshold: 0.01869}
  seeds: [6000]
  best_trial: 12
  untuned: {solved: true, error: -8.427}
  errors: [-5.728, -6.794, null, -5.995, -8.567, null, -9.419, null, null, -5.642, -9.617]
- seed: 6
  solver: {lr: 0.06905, constraint_lr: 0.3663, threshold: 2.951e-05}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: -8.151}
  errors: [-6.468, -5.031, null, null, null, null, -6.738, -5.025, null, null, -5.024]
- seed: 7
  solver: {lr: 0.5655, constraint_lr: 0.6816, threshold: 1.466e-05}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: -8.102}
  errors: [-5.031, null, null, -5.276, -6.981, null, null, -6.561, null, -4.835, -9.121]
- seed: 8
  solver: {lr: 0.07204, constraint_lr: 0.3091, threshold: 9.695e-05}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: -7.962}
  errors: [null, -6.002, null, -4.676, -7.664, null, -5.122, null, null, -4.415, null]
- seed: 9
  solver: {lr: 0.468, constraint_lr: 0.152, threshold: 1.238e-05}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: -7.504}
  errors: [null, -5.338, null, null, -5.27, null, null, -3.978, -8.811, null, null]
