format: 2
solver: {proxy: true, lr: 0.2297, gamma: 0.2247, kappa: 0.8485, min_multiplier: 0.0003371}
provenance:
  study: 67f4984d94ccac68
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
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
  solver: {proxy: true, lr: 0.156, gamma: 0.6067, kappa: 0.8217, min_multiplier: 0.1801}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.193}
  errors: [null, 0.2295, 0.2813, null, null, 0.3271, null, 0.2119, null, 0.1934, null]
- seed: 1
  solver: {proxy: true, lr: 0.2004, gamma: 0.2116, kappa: 0.9033, min_multiplier: 0.1319}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1862}
  errors: [null, null, null, null, null, null, 0.2096, null, 0.3446, null, 0.2135]
- seed: 2
  solver: {proxy: true, lr: 0.2694, gamma: 0.312, kappa: 0.8861, min_multiplier: 1.938e-05}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1779}
  errors: [null, null, 0.1991, null, 0.3217, null, 0.4156, null, 0.1945, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.03897, gamma: 0.7277, kappa: 0.9239, min_multiplier: 0.1282}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.1831}
  errors: [null, null, null, null, null, 0.1991, 0.2393, 0.2073, 0.2077, 0.3821, 0.2015]
- seed: 4
  solver: {proxy: true, lr: 0.01961, gamma: 0.2467, kappa: 0.9371, min_multiplier: 0.001009}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.1801}
  errors: [null, null, null, null, null, 0.2231, null, null, null, 0.2691, null]
- seed: 5
  solver: {proxy: true, lr: 0.01574, gamma: 0.2157, kappa: 0.987, min_multiplier: 0.3136}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.1834}
  errors: [null, null, null, 0.3633, null, 0.2081, 0.4235, 0.1968, null, 0.2884, null]
- seed: 6
  solver: {proxy: true, lr: 0.2297, gamma: 0.2247, kappa: 0.8485, min_multiplier: 0.0003371}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.182}
  errors: [0.2148, null, 0.4249, null, null, null, null, null, 0.2241, 0.23, 0.2128]
- seed: 7
  solver: {proxy: true, lr: 0.03278, gamma: 0.7259, kappa: 0.859, min_multiplier: 0.2041}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.181}
  errors: [null, 0.2046, null, null, null, 0.1993, null, 0.1975, null, 0.3343, null]
- seed: 8
  solver: {proxy: true, lr: 0.4385, gamma: 0.3237, kappa: 0.9818, min_multiplier: 0.02027}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1853}
  errors: [null, null, 0.2045, null, 0.3174, null, 0.2935, null, 0.203, 0.2103, null]
- seed: 9
  solver: {proxy: false, lr: 0.02236, gamma: 0.4662, kappa: 0.8028, min_multiplier: 0.02402}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.1873}
  errors: [null, 0.2513, null, 0.2028, null, 0.2859, 0.2327, null, 0.2977, null, 0.2092]
