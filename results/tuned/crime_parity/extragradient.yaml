format: 2
solver: {proxy: false, lr: 0.01538, dual_lr: 0.2237}
provenance:
  study: 37125ed7e750d7c5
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.07845, dual_lr: 0.05779}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1905}
  errors: [0.2204, 0.2705, null, 0.2665, null, null, 0.2184, null, 0.3166, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.02643, dual_lr: 0.3469}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1754}
  errors: [0.3627, 0.2685, null, 0.2946, null, null, 0.3888, null, 0.2846, null, 0.2505]
- seed: 2
  solver: {proxy: false, lr: 0.1871, dual_lr: 1.006}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.193}
  errors: [0.2204, null, 0.2766, null, null, 0.2124, 0.2305, 0.2385, null, null, 0.2886]
- seed: 3
  solver: {proxy: true, lr: 0.004188, dual_lr: 0.7588}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2005}
  errors: [0.2605, null, null, 0.3527, null, 0.2084, 0.3026, 0.2605, 0.2204, null, 0.2044]
- seed: 4
  solver: {proxy: false, lr: 0.3917, dual_lr: 0.222}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.188}
  errors: [null, null, null, 0.2585, 0.2425, 0.2725, null, null, 0.2405, null, 0.2565]
- seed: 5
  solver: {proxy: false, lr: 0.03051, dual_lr: 1.723}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.193}
  errors: [null, 0.2966, null, 0.2345, 0.4309, null, 0.2425, null, 0.2645, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.003311, dual_lr: 8.567}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.188}
  errors: [null, 0.2986, 0.2846, null, null, null, 0.2385, 0.2705, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 1.172, dual_lr: 0.0289}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.1729}
  errors: [null, 0.2786, null, null, 0.2665, null, 0.3607, 0.2505, null, 0.4048, null]
- seed: 8
  solver: {proxy: false, lr: 0.01538, dual_lr: 0.2237}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.198}
  errors: [null, null, 0.2244, 0.1964, 0.2826, null, null, null, 0.2505, 0.2184, null]
- seed: 9
  solver: {proxy: false, lr: 0.01281, dual_lr: 1.314}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1729}
  errors: [0.2705, null, 0.3186, null, 0.2826, 0.3186, null, null, null, 0.2505, 0.2505]
