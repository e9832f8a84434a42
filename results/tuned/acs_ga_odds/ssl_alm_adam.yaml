format: 2
solver: {proxy: true, lr: 0.3057, dual_lr: 0.879, rho: 0.05056}
provenance:
  study: 9e0269e06efa920a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.3187, dual_lr: 0.132, rho: 0.04221}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.2083}
  errors: [0.2286, null, null, 0.2236, null, 0.2098, null, null, null, null, 0.223]
- seed: 1
  solver: {proxy: true, lr: 0.1942, dual_lr: 0.05979, rho: 0.8581}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.2071}
  errors: [null, null, null, null, null, 0.213, 0.2118, 0.272, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.09052, dual_lr: 0.8009, rho: 0.001251}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.2137}
  errors: [null, null, 0.224, null, 0.219, null, null, 0.2175, null, null, 0.2193]
- seed: 3
  solver: {proxy: false, lr: 0.05451, dual_lr: 0.9764, rho: 0.4452}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.209}
  errors: [null, null, 0.3356, 0.2169, 0.2182, null, null, 0.3144, null, 0.2597, 0.2108]
- seed: 4
  solver: {proxy: false, lr: 0.9983, dual_lr: 0.2755, rho: 0.008727}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.2107}
  errors: [0.3191, 0.2277, null, null, 0.3348, 0.2161, null, null, null, null, 0.2604]
- seed: 5
  solver: {proxy: true, lr: 0.04926, dual_lr: 0.03489, rho: 0.357}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.2086}
  errors: [null, null, null, 0.209, null, null, 0.2096, null, null, 0.2139, null]
- seed: 6
  solver: {proxy: true, lr: 0.1573, dual_lr: 0.01847, rho: 0.7509}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2058}
  errors: [0.3223, 0.2341, 0.214, 0.2571, 0.2244, null, null, null, null, 0.2156, null]
- seed: 7
  solver: {proxy: true, lr: 0.3057, dual_lr: 0.879, rho: 0.05056}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.2166}
  errors: [0.2084, null, null, 0.2062, null, 0.2373, null, null, null, null, 0.2091]
- seed: 8
  solver: {proxy: false, lr: 0.4244, dual_lr: 1.305, rho: 0.001136}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.2072}
  errors: [null, 0.2168, 0.2187, null, 0.2662, null, 0.3335, 0.2101, null, 0.2081, null]
- seed: 9
  solver: {proxy: false, lr: 0.01355, dual_lr: 0.8288, rho: 0.9287}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.2163}
  errors: [0.2065, null, null, 0.3384, null, 0.2076, 0.2131, 0.3418, null, 0.2066, null]
