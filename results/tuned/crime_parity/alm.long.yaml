format: 2
solver: {proxy: false, lr: 0.0004789, dual_lr: 0.01499, rho: 0.002267}
provenance:
  study: 2768eb15e0a58e02
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.001991, dual_lr: 0.009832, rho: 0.4441}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.2281}
  errors: [0.2585, null, 0.2184]
- seed: 1
  solver: {proxy: false, lr: 0.0005064, dual_lr: 0.3086, rho: 0.2487}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: true, error: 0.2581}
  errors: [0.2465, 0.4048, 0.2425]
- seed: 2
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2331}
  errors: [0.2886, 0.3166, 0.2345]
- seed: 3
  solver: {proxy: true, lr: 0.001354, dual_lr: 0.2811, rho: 4.137}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: 0.2632}
  errors: [0.2285, 0.2064, null]
- seed: 4
  solver: {proxy: true, lr: 0.0007173, dual_lr: 0.4475, rho: 0.3865}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.2356}
  errors: [0.2164, 0.3407, 0.3006]
- seed: 5
  solver: {proxy: true, lr: 0.004696, dual_lr: 0.00984, rho: 0.201}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.213}
  errors: [0.3387, null, 0.2405]
- seed: 6
  solver: {proxy: true, lr: 0.002667, dual_lr: 0.07149, rho: 1.797}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.2155}
  errors: [0.4609, 0.2745, 0.2445]
- seed: 7
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2231}
  errors: [0.2525, null, 0.3888]
- seed: 8
  solver: {proxy: false, lr: 0.0004789, dual_lr: 0.01499, rho: 0.002267}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2306}
  errors: [0.2926, 0.3327, 0.1884]
- seed: 9
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2231}
  errors: [0.3046, 0.2565, null]
