format: 2
solver: {proxy: true, lr: 0.03588, dual_lr: 0.6864, rho: 0.9173}
provenance:
  study: 8aaa1b73c45f62f5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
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
  solver: {proxy: true, lr: 0.01096, dual_lr: 0.144, rho: 0.2504}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.1909}
  errors: [null, 0.287, 0.1926, null, 0.3383, null, 0.2162, null, null, null, 0.2549]
- seed: 1
  solver: {proxy: true, lr: 0.06873, dual_lr: 0.4569, rho: 0.004399}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1874}
  errors: [null, 0.2087, null, null, 0.2099, null, null, null, null, 0.1953, null]
- seed: 2
  solver: {proxy: false, lr: 0.01708, dual_lr: 5.526, rho: 0.1219}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.18}
  errors: [null, 0.2581, null, 0.1897, null, null, 0.1941, null, null, 0.202, null]
- seed: 3
  solver: {proxy: true, lr: 0.02851, dual_lr: 0.09643, rho: 0.001099}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1827}
  errors: [null, null, 0.4404, null, 0.1999, null, 0.2152, 0.2087, null, 0.3005, null]
- seed: 4
  solver: {proxy: false, lr: 0.2071, dual_lr: 11.97, rho: 0.01055}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.1813}
  errors: [null, 0.3208, null, 0.2425, null, null, 0.2007, 0.2411, 0.197, null, 0.4398]
- seed: 5
  solver: {proxy: true, lr: 0.3288, dual_lr: 0.1084, rho: 2.011}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.1831}
  errors: [null, null, null, null, 0.1997, null, null, 0.1963, 0.3123, 0.2024, null]
- seed: 6
  solver: {proxy: false, lr: 0.002201, dual_lr: 12.33, rho: 0.01967}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.1835}
  errors: [0.2066, 0.205, null, null, null, null, 0.2074, null, 0.2116, null, 0.2484]
- seed: 7
  solver: {proxy: true, lr: 0.05041, dual_lr: 0.1927, rho: 4.278}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.1802}
  errors: [null, null, null, 0.2009, 0.3204, null, null, 0.2053, null, null, 0.3903]
- seed: 8
  solver: {proxy: false, lr: 0.4408, dual_lr: 13.25, rho: 0.04883}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1867}
  errors: [0.2025, null, null, null, 0.2131, null, 0.2058, 0.3018, null, 0.202, 0.2367]
- seed: 9
  solver: {proxy: true, lr: 0.03588, dual_lr: 0.6864, rho: 0.9173}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.189}
  errors: [0.2688, null, null, 0.3272, null, null, 0.3853, 0.1996, null, 0.2669, null]
