format: 2
solver: {proxy: true, lr: 0.08418, dual_lr: 0.1519}
provenance:
  study: a84e7290d4b20c2f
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
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.03733, dual_lr: 0.404}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2066}
  errors: [null, 0.2131, null, null, 0.3434, null, 0.2456, null, 0.2175, 0.2219, null]
- seed: 1
  solver: {proxy: true, lr: 0.009625, dual_lr: 0.1391}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2057}
  errors: [0.2161, null, null, null, 0.2194, 0.2173, null, null, 0.2365, 0.2141, 0.2239]
- seed: 2
  solver: {proxy: false, lr: 0.01216, dual_lr: 0.1105}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2137}
  errors: [null, null, null, 0.2127, null, 0.2592, null, null, 0.2151, 0.2286, 0.2152]
- seed: 3
  solver: {proxy: true, lr: 0.06432, dual_lr: 0.048}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2053}
  errors: [0.21, null, null, null, 0.2177, null, null, null, 0.248, 0.2058, 0.2065]
- seed: 4
  solver: {proxy: false, lr: 0.2745, dual_lr: 0.02444}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.2087}
  errors: [null, 0.2084, null, null, 0.2099, 0.3483, null, null, null, 0.2193, 0.2883]
- seed: 5
  solver: {proxy: true, lr: 0.02093, dual_lr: 0.06197}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.2049}
  errors: [null, 0.2299, null, null, null, 0.22, null, 0.2103, null, null, 0.2132]
- seed: 6
  solver: {proxy: false, lr: 0.134, dual_lr: 0.1842}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.2026}
  errors: [0.2113, null, null, 0.2377, null, 0.2114, null, null, null, 0.2171, null]
- seed: 7
  solver: {proxy: true, lr: 0.01827, dual_lr: 0.039}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2097}
  errors: [0.2021, null, 0.335, null, 0.2118, null, null, null, null, 0.2025, null]
- seed: 8
  solver: {proxy: true, lr: 0.2845, dual_lr: 0.05638}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2023}
  errors: [0.2109, 0.2228, null, null, null, null, 0.2093, null, null, null, 0.2214]
- seed: 9
  solver: {proxy: true, lr: 0.08418, dual_lr: 0.1519}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2136}
  errors: [0.2285, null, null, 0.202, null, 0.2278, 0.199, null, 0.2201, null, null]
