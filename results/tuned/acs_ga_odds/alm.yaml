format: 2
solver: {proxy: true, lr: 0.1126, dual_lr: 0.09191, rho: 0.2127}
provenance:
  study: a1fa47e2f407654e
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
  solver: {proxy: true, lr: 0.1126, dual_lr: 0.09191, rho: 0.2127}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.2062}
  errors: [null, 0.2679, null, null, null, 0.2057, null, null, 0.2171, null, 0.2325]
- seed: 1
  solver: {proxy: false, lr: 0.03684, dual_lr: 0.1626, rho: 0.008667}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.206}
  errors: [0.2175, 0.2675, null, 0.2225, null, 0.2081, 0.2133, null, 0.3329, null, 0.2132]
- seed: 2
  solver: {proxy: false, lr: 0.01738, dual_lr: 0.004237, rho: 8.202}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.2137}
  errors: [null, 0.2096, 0.2149, 0.2684, 0.3002, null, null, 0.2155, null, 0.2563, null]
- seed: 3
  solver: {proxy: false, lr: 0.1083, dual_lr: 0.1662, rho: 1.544}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2049}
  errors: [null, null, 0.2105, null, null, null, 0.2125, 0.2453, null, 0.2215, null]
- seed: 4
  solver: {proxy: true, lr: 0.03671, dual_lr: 0.06608, rho: 0.001675}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.2073}
  errors: [0.2063, 0.2348, null, 0.23, null, null, 0.2344, null, 0.3527, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.08902, dual_lr: 0.1292, rho: 3.568}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.2041}
  errors: [0.3377, 0.2248, 0.2409, 0.2385, null, null, 0.2346, null, 0.2275, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.05687, dual_lr: 0.018, rho: 0.004811}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2035}
  errors: [null, 0.2116, null, 0.2556, 0.2206, null, 0.2169, null, null, 0.2722, null]
- seed: 7
  solver: {proxy: true, lr: 0.0132, dual_lr: 0.04232, rho: 0.07478}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.209}
  errors: [null, 0.2431, null, null, null, null, null, null, 0.2066, null, 0.2431]
- seed: 8
  solver: {proxy: false, lr: 0.02974, dual_lr: 2.625, rho: 2.949}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2049}
  errors: [null, 0.2277, 0.294, null, 0.2549, null, null, 0.2192, 0.2706, 0.216, null]
- seed: 9
  solver: {proxy: true, lr: 0.02472, dual_lr: 0.03995, rho: 0.5579}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.2147}
  errors: [null, 0.2135, 0.2098, 0.2065, null, null, 0.2336, 0.2003, 0.2142, null, 0.2025]
