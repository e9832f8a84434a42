format: 2
solver: {proxy: true, lr: 0.009302, dual_lr: 0.1555}
provenance:
  study: 7f3c0f9ed2305590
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
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.004546, dual_lr: 0.1841}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.1912}
  errors: [0.26, null, null, 0.3416, null, null, null, null, 0.2209, null, 0.2104]
- seed: 1
  solver: {proxy: false, lr: 0.01626, dual_lr: 16.06}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1863}
  errors: [0.2, null, 0.2023, 0.2076, null, 0.2007, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.007868, dual_lr: 0.1245}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.1797}
  errors: [0.336, null, null, null, 0.1966, 0.1975, 0.1949, null, null, null, 0.2181]
- seed: 3
  solver: {proxy: true, lr: 0.205, dual_lr: 0.2112}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1842}
  errors: [null, 0.3128, null, null, null, null, 0.2567, null, null, 0.2046, null]
- seed: 4
  solver: {proxy: true, lr: 0.009302, dual_lr: 0.1555}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.1773}
  errors: [null, null, null, null, 0.221, null, 0.2121, null, 0.1972, 0.2011, null]
- seed: 5
  solver: {proxy: false, lr: 0.005616, dual_lr: 14.42}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.1834}
  errors: [null, 0.2108, null, null, 0.2032, null, null, null, null, 0.2824, null]
- seed: 6
  solver: {proxy: true, lr: 0.1319, dual_lr: 0.9257}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1829}
  errors: [null, 0.2159, null, 0.2216, null, null, null, null, null, 0.2024, null]
- seed: 7
  solver: {proxy: false, lr: 0.02389, dual_lr: 1.798}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1813}
  errors: [null, 0.2149, 0.3618, 0.2874, 0.2016, 0.2025, null, null, null, 0.2115, null]
- seed: 8
  solver: {proxy: false, lr: 0.372, dual_lr: 2.186}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.1816}
  errors: [null, null, 0.1977, null, 0.3032, null, 0.2095, 0.2011, null, 0.2011, null]
- seed: 9
  solver: {proxy: true, lr: 0.0168, dual_lr: 0.2117}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.1853}
  errors: [null, 0.3536, 0.2049, null, null, null, 0.2077, 0.3064, null, null, 0.3204]
