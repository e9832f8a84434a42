format: 2
solver: {proxy: true, lr: 0.02381, dual_lr: 0.1286, cost: 232.0}
provenance:
  study: 17aaed14990e5ef4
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
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.02813, dual_lr: 0.03229, cost: 581.8}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2056}
  errors: [null, null, 0.2047, 0.2677, 0.216, null, null, null, 0.2261, 0.325, null]
- seed: 1
  solver: {proxy: true, lr: 0.02381, dual_lr: 0.1286, cost: 232.0}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 0.2102}
  errors: [0.2069, null, null, 0.2183, 0.3331, 0.2197, null, null, 0.2023, 0.2287, 0.292]
- seed: 2
  solver: {proxy: true, lr: 0.01809, dual_lr: 0.06826, cost: 64.9}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.213}
  errors: [0.2105, null, 0.2226, 0.2113, null, 0.223, null, null, 0.2325, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.04619, dual_lr: 0.04105, cost: 219.1}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2055}
  errors: [null, 0.2135, null, null, 0.2047, null, null, null, 0.2163, 0.2149, null]
- seed: 4
  solver: {proxy: false, lr: 0.07174, dual_lr: 0.2929, cost: 69.41}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.2079}
  errors: [null, 0.2153, 0.2464, null, null, null, 0.2168, 0.2175, 0.239, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.09963, dual_lr: 0.3985, cost: 50.57}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2086}
  errors: [0.2084, null, null, 0.2263, null, 0.2204, null, null, 0.2155, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.09679, dual_lr: 0.06153, cost: 162.8}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.2028}
  errors: [null, null, null, null, 0.2099, null, null, null, null, 0.2143, null]
- seed: 7
  solver: {proxy: true, lr: 0.02298, dual_lr: 0.06933, cost: 263.3}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.2083}
  errors: [null, null, null, 0.2317, 0.2039, null, null, 0.2271, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.04734, dual_lr: 0.1155, cost: 4.726}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.2017}
  errors: [0.2184, null, null, null, 0.2147, 0.2106, 0.2149, null, null, 0.2074, 0.2526]
- seed: 9
  solver: {proxy: false, lr: 0.2234, dual_lr: 0.07786, cost: 523.7}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2158}
  errors: [0.2076, 0.2095, null, 0.2299, null, 0.2488, 0.2189, null, null, null, null]
