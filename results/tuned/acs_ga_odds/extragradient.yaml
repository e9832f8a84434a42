format: 2
solver: {proxy: true, lr: 0.049, dual_lr: 0.2701}
provenance:
  study: 90ea321055d9f96b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.1482, dual_lr: 0.1711}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2074}
  errors: [0.3456, null, null, 0.2259, null, 0.2347, 0.2225, null, 0.2122, null, 0.2626]
- seed: 1
  solver: {proxy: false, lr: 0.2258, dual_lr: 0.3393}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.2064}
  errors: [null, null, null, 0.2044, null, 0.2457, null, null, 0.2153, 0.2094, 0.2374]
- seed: 2
  solver: {proxy: true, lr: 0.1489, dual_lr: 0.03963}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2125}
  errors: [null, null, null, null, 0.2254, null, 0.2112, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.1056, dual_lr: 0.7368}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.2097}
  errors: [0.2124, null, 0.2445, 0.2071, null, null, null, 0.2278, 0.3225, null, 0.2173]
- seed: 4
  solver: {proxy: false, lr: 0.1071, dual_lr: 0.2673}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.2106}
  errors: [null, 0.2127, 0.2142, null, null, 0.2111, null, 0.2105, null, null, 0.2714]
- seed: 5
  solver: {proxy: true, lr: 0.2174, dual_lr: 0.4}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2096}
  errors: [null, null, null, 0.206, 0.2301, 0.2783, null, null, null, 0.2153, null]
- seed: 6
  solver: {proxy: false, lr: 0.1316, dual_lr: 0.2431}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.2026}
  errors: [0.2804, null, null, 0.2175, 0.2189, 0.2776, null, null, 0.2229, 0.2171, 0.3447]
- seed: 7
  solver: {proxy: true, lr: 0.04042, dual_lr: 0.1232}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.2143}
  errors: [null, null, 0.2069, null, 0.25, null, 0.2237, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.049, dual_lr: 0.2701}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.203}
  errors: [0.2187, null, 0.3151, 0.2135, null, null, null, 0.2218, 0.3026, null, 0.2085]
- seed: 9
  solver: {proxy: false, lr: 0.1908, dual_lr: 1.466}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.216}
  errors: [null, null, 0.2018, 0.1997, null, null, null, null, 0.1989, 0.2144, null]
