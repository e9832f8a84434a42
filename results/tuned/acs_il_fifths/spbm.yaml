format: 2
solver: {proxy: false, lr: 0.2064, gamma: 0.7154, kappa: 0.8457, min_multiplier: 0.02192}
provenance:
  study: d1bbc78b00a7f07b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1527, gamma: 0.7655, kappa: 0.9615, min_multiplier: 0.0005626}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2377}
  errors: [0.2331, null, null, 0.2336, 0.2327, null, null, null, 0.2376, 0.305, 0.2379]
- seed: 1
  solver: {proxy: true, lr: 0.005203, gamma: 0.1853, kappa: 0.9046, min_multiplier: 0.02298}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.2287}
  errors: [null, 0.2303, 0.2313, null, 0.2848, 0.2357, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.002457, gamma: 0.2208, kappa: 0.8584, min_multiplier: 0.0439}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2397}
  errors: [null, 0.2958, 0.2356, null, null, null, null, null, null, 0.2503, null]
- seed: 3
  solver: {proxy: true, lr: 0.4876, gamma: 0.2383, kappa: 0.9805, min_multiplier: 0.0005012}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2371}
  errors: [0.2361, 0.2395, null, 0.2362, 0.2364, 0.2947, 0.2362, null, null, null, 0.2379]
- seed: 4
  solver: {proxy: true, lr: 0.0145, gamma: 0.04732, kappa: 0.9228, min_multiplier: 0.0006336}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2345}
  errors: [0.3307, 0.2324, 0.2331, null, null, 0.2289, null, 0.2345, 0.2348, 0.2433, null]
- seed: 5
  solver: {proxy: true, lr: 0.01, gamma: 0.8431, kappa: 0.9354, min_multiplier: 0.0189}
  seeds: [6000]
  best_trial: 12
  untuned: {solved: false, error: 0.2359}
  errors: [null, null, 0.2728, null, 0.3124, null, 0.2349, 0.2353, 0.2398, null, 0.2345]
- seed: 6
  solver: {proxy: false, lr: 0.4317, gamma: 0.6308, kappa: 0.8809, min_multiplier: 0.04216}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2349}
  errors: [null, null, 0.2713, 0.2383, 0.2358, null, null, 0.2343, 0.2464, null, 0.2456]
- seed: 7
  solver: {proxy: false, lr: 0.09909, gamma: 0.6628, kappa: 0.8309, min_multiplier: 0.02329}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 0.2394}
  errors: [0.237, null, null, 0.2384, 0.2392, 0.2442, null, 0.2389, null, 0.2414, 0.3362]
- seed: 8
  solver: {proxy: true, lr: 0.01224, gamma: 0.1806, kappa: 0.8292, min_multiplier: 4.217e-05}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.2421}
  errors: [null, 0.2618, null, null, 0.2407, null, 0.2442, 0.2416, null, 0.2511, null]
- seed: 9
  solver: {proxy: false, lr: 0.2064, gamma: 0.7154, kappa: 0.8457, min_multiplier: 0.02192}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2404}
  errors: [0.2348, null, 0.2307, null, null, null, 0.2333, null, null, 0.2406, null]
