format: 2
solver: {lr: 0.06287, dual_lr: 1.55, rho: 48.7}
provenance:
  study: 808bf45f0e1ec477
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1404, dual_lr: 0.8705, rho: 8.867}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2043}
  errors: [null, 0.09005, null, null, null, 0.2165, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06287, dual_lr: 1.55, rho: 48.7}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.2044}
  errors: [null, null, 0.001518, null, 0.1991, null, null, null, 0.1281, null, null]
- seed: 2
  solver: {lr: 0.06726, dual_lr: 18.39, rho: 0.003285}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.205}
  errors: [0.5181, null, null, null, 0.3807, null, null, null, null, null, 0.06424]
- seed: 3
  solver: {lr: 0.4277, dual_lr: 0.6618, rho: 64.32}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2043}
  errors: [null, null, null, null, 0.2168, null, null, null, 0.03838, null, null]
- seed: 4
  solver: {lr: 0.06798, dual_lr: 0.5376, rho: 18.87}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.2044}
  errors: [null, 0.1455, null, 0.03868, null, null, null, 0.2091, null, 0.2024, null]
- seed: 5
  solver: {lr: 0.03743, dual_lr: 0.05688, rho: 0.006038}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.2044}
  errors: [null, 0.2644, null, 0.2097, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.5304, dual_lr: 1.896, rho: 33.16}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.2048}
  errors: [null, 0.05849, null, null, null, null, null, 0.06638, null, null, null]
- seed: 7
  solver: {lr: 0.4623, dual_lr: 0.7778, rho: 10.33}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2047}
  errors: [null, null, null, null, 0.6081, null, null, null, 0.1166, null, 0.2081]
- seed: 8
  solver: {lr: 0.04801, dual_lr: 0.3773, rho: 0.01963}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2049}
  errors: [null, null, null, 0.2215, null, null, null, 0.2627, null, 0.2005, null]
- seed: 9
  solver: {lr: 0.08263, dual_lr: 1.248, rho: 16.12}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2051}
  errors: [null, null, null, 0.428, null, 0.2029, null, null, null, 0.09267, null]
