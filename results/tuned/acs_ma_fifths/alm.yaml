format: 2
solver: {proxy: false, lr: 0.03906, dual_lr: 0.5785, rho: 0.01071}
provenance:
  study: 4eb5fc7c7e6a968a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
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
  solver: {proxy: true, lr: 0.2447, dual_lr: 0.3947, rho: 1.179}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.2433}
  errors: [0.3076, 0.2632, null, 0.2712, null, null, 0.2565, 0.274, 0.3064, null, 0.2657]
- seed: 1
  solver: {proxy: true, lr: 0.01853, dual_lr: 0.5311, rho: 5.312}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2384}
  errors: [null, 0.2673, null, null, null, 0.2711, null, null, null, 0.2894, 0.2769]
- seed: 2
  solver: {proxy: false, lr: 0.1388, dual_lr: 0.08627, rho: 0.3518}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2354}
  errors: [0.2692, 0.2716, 0.2792, null, null, 0.2921, 0.2937, 0.3487, null, null, 0.2704]
- seed: 3
  solver: {proxy: false, lr: 0.005896, dual_lr: 0.5074, rho: 3.398}
  seeds: [4000]
  best_trial: 10
  untuned: {solved: false, error: 0.2419}
  errors: [null, null, null, 0.3029, 0.2752, 0.2809, 0.2726, null, 0.2676, 0.2975, null]
- seed: 4
  solver: {proxy: false, lr: 0.004825, dual_lr: 0.2551, rho: 2.61}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2361}
  errors: [0.3005, null, 0.2673, 0.265, null, null, 0.3021, 0.2636, null, null, 0.2752]
- seed: 5
  solver: {proxy: false, lr: 0.03906, dual_lr: 0.5785, rho: 0.01071}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.2383}
  errors: [0.3152, 0.2702, null, null, 0.2883, 0.2606, 0.3232, 0.278, null, null, 0.2821]
- seed: 6
  solver: {proxy: false, lr: 0.06533, dual_lr: 0.04555, rho: 11.44}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: false, error: 0.2427}
  errors: [0.2836, null, 0.2855, 0.2571, null, 0.2576, null, 0.2608, 0.3042, null, 0.2774]
- seed: 7
  solver: {proxy: true, lr: 0.05858, dual_lr: 0.06995, rho: 0.2516}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.2346}
  errors: [0.2793, 0.2649, 0.331, 0.3165, 0.2716, null, 0.2645, null, 0.4212, 0.2935, null]
- seed: 8
  solver: {proxy: false, lr: 0.06446, dual_lr: 0.1885, rho: 1.965}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.2397}
  errors: [0.28, 0.2693, 0.272, null, 0.3091, 0.2685, 0.2634, 0.2623, null, null, 0.3005]
- seed: 9
  solver: {proxy: true, lr: 0.01323, dual_lr: 0.4127, rho: 1.458}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.2391}
  errors: [0.2818, 0.269, null, null, 0.2637, 0.272, null, null, 0.3319, null, 0.268]
