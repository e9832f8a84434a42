format: 2
solver: {proxy: false, lr: 0.0006741, dual_lr: 0.01778}
provenance:
  study: 5ef2120ad5d489b1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01826, dual_lr: 0.08659}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: true, error: 0.2206}
  errors: [0.1984, 0.2244, null]
- seed: 1
  solver: {proxy: true, lr: 0.001941, dual_lr: 0.05159}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 0.2356}
  errors: [0.3267, 0.3267, null]
- seed: 2
  solver: {proxy: false, lr: 0.0006741, dual_lr: 0.01778}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.188}
  errors: [0.2365, 0.2104, 0.3066]
- seed: 3
  solver: {proxy: false, lr: 0.002373, dual_lr: 1.974}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.2481}
  errors: [0.2705, null, 0.2044]
- seed: 4
  solver: {proxy: false, lr: 0.004349, dual_lr: 4.58}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.2281}
  errors: [0.2104, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.00729, dual_lr: 0.1033}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.2105}
  errors: [null, 0.3527, 0.2525]
- seed: 6
  solver: {proxy: true, lr: 0.01202, dual_lr: 0.0155}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.2306}
  errors: [0.2625, null, 0.2545]
- seed: 7
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2055}
  errors: [null, 0.2685, 0.2425]
- seed: 8
  solver: {proxy: false, lr: 0.0008731, dual_lr: 0.06666}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.2331}
  errors: [null, 0.1864, 0.2605]
- seed: 9
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.203}
  errors: [0.2305, null, 0.3166]
