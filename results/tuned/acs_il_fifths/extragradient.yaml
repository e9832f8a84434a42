format: 2
solver: {proxy: true, lr: 0.1007, dual_lr: 0.07422}
provenance:
  study: 66a7f95f51e18890
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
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
  solver: {proxy: true, lr: 0.0679, dual_lr: 0.2286}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2352}
  errors: [0.2376, 0.2477, null, null, 0.2349, 0.2457, 0.3356, null, null, 0.2432, 0.2271]
- seed: 1
  solver: {proxy: false, lr: 0.1849, dual_lr: 0.04999}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.2281}
  errors: [null, 0.2467, 0.2588, null, 0.2307, 0.3421, 0.2497, 0.2639, null, 0.2287, null]
- seed: 2
  solver: {proxy: true, lr: 0.1007, dual_lr: 0.07422}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.2343}
  errors: [null, null, 0.2457, 0.3212, null, 0.2333, null, 0.247, null, null, 0.2346]
- seed: 3
  solver: {proxy: false, lr: 0.03687, dual_lr: 0.2651}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2373}
  errors: [null, null, 0.2375, 0.2605, 0.2544, null, null, 0.2645, 0.2346, 0.2528, null]
- seed: 4
  solver: {proxy: false, lr: 0.04924, dual_lr: 0.1798}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2334}
  errors: [0.2413, null, null, 0.2319, 0.2303, null, 0.3046, null, null, 0.2331, 0.242]
- seed: 5
  solver: {proxy: true, lr: 0.6407, dual_lr: 0.6391}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.2307}
  errors: [null, 0.2342, 0.2399, null, null, 0.2468, null, 0.3384, null, null, 0.2381]
- seed: 6
  solver: {proxy: true, lr: 0.0753, dual_lr: 1.095}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.2312}
  errors: [0.2557, null, null, 0.2368, 0.2314, 0.2457, null, null, null, 0.2327, 0.2468]
- seed: 7
  solver: {proxy: false, lr: 0.06905, dual_lr: 0.6413}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.2326}
  errors: [0.2502, null, null, 0.2406, 0.2574, 0.2516, null, null, null, 0.2374, 0.3747]
- seed: 8
  solver: {proxy: true, lr: 0.04181, dual_lr: 0.3538}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2407}
  errors: [0.2439, null, null, 0.2546, null, null, 0.2384, null, 0.2732, null, 0.25]
- seed: 9
  solver: {proxy: false, lr: 0.0749, dual_lr: 0.1206}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2408}
  errors: [0.2543, 0.239, null, null, 0.2358, 0.2306, null, null, null, null, 0.2373]
