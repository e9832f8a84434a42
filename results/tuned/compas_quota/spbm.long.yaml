format: 2
solver: {proxy: true, lr: 0.02303, gamma: 0.7, kappa: 0.9776, min_multiplier: 2.416e-05}
provenance:
  study: 03215c2dc1544648
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.05463, gamma: 0.3545, kappa: 0.9135, min_multiplier: 0.002383}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3822}
  errors: [0.3747, null, 0.3407]
- seed: 1
  solver: {proxy: true, lr: 0.05578, gamma: 0.9568, kappa: 0.9463, min_multiplier: 6.761e-05}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: true, error: 0.3328}
  errors: [null, 0.3483, 0.3461]
- seed: 2
  solver: {proxy: true, lr: 0.001065, gamma: 0.6127, kappa: 0.8991, min_multiplier: 0.05183}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.3312}
  errors: [0.3569, null, 0.3575]
- seed: 3
  solver: {proxy: false, lr: 0.6736, gamma: 0.1518, kappa: 0.923, min_multiplier: 3.217e-05}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.3514}
  errors: [null, 0.3958, 0.3402]
- seed: 4
  solver: {proxy: false, lr: 0.05268, gamma: 0.6344, kappa: 0.9338, min_multiplier: 0.0006042}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.3514}
  errors: [null, 0.3369, 0.3375]
- seed: 5
  solver: {proxy: true, lr: 0.0005789, gamma: 0.378, kappa: 0.8508, min_multiplier: 3.189e-05}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.3466}
  errors: [0.3569, 0.3607, 0.3645]
- seed: 6
  solver: {proxy: true, lr: 0.02303, gamma: 0.7, kappa: 0.9776, min_multiplier: 2.416e-05}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.3628}
  errors: [null, 0.3283, 0.3326]
- seed: 7
  solver: {proxy: false, lr: 0.3208, gamma: 0.6753, kappa: 0.9588, min_multiplier: 7.966}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.3377}
  errors: [0.3353, 0.3267, null]
- seed: 8
  solver: {proxy: false, lr: 0.01115, gamma: 0.7755, kappa: 0.867, min_multiplier: 0.00094}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.3417}
  errors: [null, 0.351, 0.3494]
- seed: 9
  solver: {proxy: false, lr: 0.5683, gamma: 0.3991, kappa: 0.817, min_multiplier: 1.269e-05}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.3425}
  errors: [null, null, null]
