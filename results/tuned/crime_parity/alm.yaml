format: 2
solver: {proxy: true, lr: 0.003261, dual_lr: 0.6056, rho: 5.627}
provenance:
  study: 33820c7825e7a8b9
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.3062, dual_lr: 0.289, rho: 2.331}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.2256}
  errors: [0.2465, null, 0.2625, null, 0.4128, 0.2345, null, 0.3687, null, 0.2565, 0.2224]
- seed: 1
  solver: {proxy: true, lr: 0.001619, dual_lr: 0.05551, rho: 0.002774}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.218}
  errors: [0.2525, 0.2766, null, 0.2224, 0.3066, 0.3747, 0.2665, 0.2906, null, null, 0.3487]
- seed: 2
  solver: {proxy: false, lr: 0.009221, dual_lr: 0.3547, rho: 0.04786}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.2331}
  errors: [null, 0.3106, null, 0.2305, null, 0.3206, 0.2265, 0.2665, null, null, 0.3287]
- seed: 3
  solver: {proxy: true, lr: 0.001354, dual_lr: 0.2811, rho: 4.137}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2306}
  errors: [0.2124, 0.2164, null, 0.2786, null, null, 0.2204, null, 0.2966, 0.2184, null]
- seed: 4
  solver: {proxy: true, lr: 0.003261, dual_lr: 0.6056, rho: 5.627}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1905}
  errors: [0.2425, 0.3587, 0.3166, null, 0.2204, 0.2305, 0.3166, 0.2084, 0.2265, 0.2305, 0.3607]
- seed: 5
  solver: {proxy: true, lr: 0.2392, dual_lr: 0.07125, rho: 0.1323}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.2105}
  errors: [0.3367, null, 0.3146, 0.3467, 0.2505, 0.2826, null, 0.2325, null, 0.2204, 0.2745]
- seed: 6
  solver: {proxy: true, lr: 0.001251, dual_lr: 0.007767, rho: 6.698}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.2105}
  errors: [0.2946, 0.2645, 0.2265, null, 0.2906, null, 0.2745, 0.2545, null, null, 0.2445]
- seed: 7
  solver: {proxy: true, lr: 0.004838, dual_lr: 0.5648, rho: 0.3488}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.1905}
  errors: [0.3166, null, 0.2705, null, null, 0.3547, 0.3347, 0.2565, 0.2685, null, 0.2345]
- seed: 8
  solver: {proxy: true, lr: 0.0255, dual_lr: 0.2285, rho: 0.1345}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.2281}
  errors: [0.2265, 0.2966, 0.2044, 0.1964, 0.2966, null, null, 0.2886, null, 0.2084, null]
- seed: 9
  solver: {proxy: false, lr: 0.002726, dual_lr: 0.01537, rho: 4.626}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.2231}
  errors: [0.2866, 0.2525, 0.3727, 0.2305, null, 0.3267, null, null, 0.3888, 0.2465, 0.2705]
