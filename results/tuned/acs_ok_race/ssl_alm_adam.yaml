format: 2
solver: {lr: 0.05087, dual_lr: 0.4702, rho: 0.008526}
provenance:
  study: bb8662ab4d602302
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.1809, dual_lr: 1.374, rho: 0.02373}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2095}
  errors: [0.2254, null, null, 0.2223, null, 0.2174, 0.2516, null, 0.2261, 0.2031, null]
- seed: 1
  solver: {lr: 0.1434, dual_lr: 0.02863, rho: 1.497}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2143}
  errors: [0.2478, 0.2174, null, 0.2386, 0.2549, null, 0.2203, 0.2042, null, 0.2049, null]
- seed: 2
  solver: {lr: 0.02576, dual_lr: 0.6515, rho: 0.003944}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.2114, null, 0.21, 0.24, null, 0.2212, 0.2098, null, null]
- seed: 3
  solver: {lr: 0.05087, dual_lr: 0.4702, rho: 0.008526}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.2121}
  errors: [0.2116, null, 0.2286, 0.2047, null, null, null, null, 0.2179, 0.204, null]
- seed: 4
  solver: {lr: 0.05061, dual_lr: 1.704, rho: 0.08771}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.2095}
  errors: [null, 0.2471, null, null, 0.2096, null, null, 0.2467, 0.2152, null, null]
- seed: 5
  solver: {lr: 0.6114, dual_lr: 0.4495, rho: 0.2732}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.2174, null, null, 0.2217, 0.1987, null, 0.219, null, null]
- seed: 6
  solver: {lr: 0.08156, dual_lr: 1.256, rho: 0.01723}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.2104}
  errors: [0.2152, null, 0.2464, 0.217, 0.2326, null, null, 0.2027, null, 0.2029, 0.2424]
- seed: 7
  solver: {lr: 0.07373, dual_lr: 0.3397, rho: 0.01587}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.2115}
  errors: [0.2074, 0.2395, null, 0.2301, 0.2011, null, null, 0.2181, null, 0.2306, null]
- seed: 8
  solver: {lr: 0.4126, dual_lr: 0.09863, rho: 0.005609}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.2115}
  errors: [null, null, 0.2132, 0.2045, null, null, null, null, 0.2413, 0.2069, null]
- seed: 9
  solver: {lr: 0.02827, dual_lr: 0.07121, rho: 0.01763}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.2081}
  errors: [0.2058, null, null, 0.2373, null, 0.204, 0.2071, null, 0.217, 0.2123, null]
