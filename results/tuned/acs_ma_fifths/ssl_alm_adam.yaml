format: 2
solver: {proxy: true, lr: 0.06297, dual_lr: 0.1099, rho: 0.003263}
provenance:
  study: 044c12e017ccb29c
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
  solver: {proxy: false, lr: 0.006475, dual_lr: 4.406, rho: 0.1698}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.2411}
  errors: [null, 0.2714, null, null, 0.263, 0.2641, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.006212, dual_lr: 0.0721, rho: 1.446}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.2359}
  errors: [0.3622, 0.276, 0.2633, null, null, null, 0.2768, null, 0.2915, null, 0.3068]
- seed: 2
  solver: {proxy: true, lr: 0.07308, dual_lr: 0.09367, rho: 0.154}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.2393}
  errors: [0.2699, 0.2721, null, null, null, null, 0.2699, null, 0.2863, null, 0.2723]
- seed: 3
  solver: {proxy: false, lr: 0.2605, dual_lr: 1.352, rho: 0.03975}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2376}
  errors: [null, 0.2916, null, 0.3961, null, null, 0.2677, null, 0.2698, 0.2954, null]
- seed: 4
  solver: {proxy: true, lr: 0.06297, dual_lr: 0.1099, rho: 0.003263}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2321}
  errors: [null, 0.2617, null, null, null, 0.2633, null, 0.2663, null, null, 0.2636]
- seed: 5
  solver: {proxy: true, lr: 0.3277, dual_lr: 0.04375, rho: 0.01461}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.2377}
  errors: [0.3812, null, null, null, 0.2628, 0.2652, 0.3122, null, 0.4201, 0.2706, 0.28]
- seed: 6
  solver: {proxy: false, lr: 0.003373, dual_lr: 0.1062, rho: 0.3695}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.2402}
  errors: [0.3362, null, 0.4205, null, 0.3618, 0.2593, null, null, null, null, 0.4554]
- seed: 7
  solver: {proxy: true, lr: 0.0252, dual_lr: 0.03359, rho: 0.01712}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.2293}
  errors: [0.2611, null, 0.271, null, null, null, 0.391, null, null, null, 0.2696]
- seed: 8
  solver: {proxy: false, lr: 0.005085, dual_lr: 11.9, rho: 0.01454}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.2362}
  errors: [0.2839, 0.2695, null, 0.4611, null, 0.2622, 0.2753, null, 0.2906, null, 0.4372]
- seed: 9
  solver: {proxy: true, lr: 0.2329, dual_lr: 0.1274, rho: 0.2773}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.2337}
  errors: [0.2837, null, 0.3411, 0.2692, 0.4049, 0.2757, null, 0.2702, 0.2675, null, 0.342]
