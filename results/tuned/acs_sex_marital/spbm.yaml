format: 2
solver: {proxy: true, lr: 0.5146, gamma: 0.5937, kappa: 0.8315, min_multiplier: 0.00536}
provenance:
  study: 89d8fc7c4ef4fff8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: true, lr: 0.009317, gamma: 0.1695, kappa: 0.9667, min_multiplier: 0.01808}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2638}
  errors: [0.2909, 0.3168, null, 0.3068, null, 0.3568, 0.3502, 0.2936, 0.3611, 0.3191, null]
- seed: 1
  solver: {proxy: true, lr: 0.5146, gamma: 0.5937, kappa: 0.8315, min_multiplier: 0.00536}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.2457}
  errors: [0.2941, 0.2881, 0.4119, 0.3065, 0.2931, 0.4083, 0.3959, 0.2954, null, null, 0.2918]
- seed: 2
  solver: {proxy: true, lr: 0.07459, gamma: 0.4577, kappa: 0.9032, min_multiplier: 0.02861}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.2653}
  errors: [0.3035, null, 0.2875, null, 0.4366, 0.4026, 0.297, null, null, 0.3622, 0.4322]
- seed: 3
  solver: {proxy: false, lr: 0.07471, gamma: 0.7591, kappa: 0.9458, min_multiplier: 0.01884}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.2594}
  errors: [0.2914, 0.4338, 0.386, 0.2866, 0.2898, 0.3159, 0.3334, null, 0.358, 0.283, 0.3072]
- seed: 4
  solver: {proxy: true, lr: 0.01035, gamma: 0.767, kappa: 0.8506, min_multiplier: 0.005359}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.2619}
  errors: [0.2935, 0.2903, null, 0.3023, null, 0.3518, 0.33, 0.413, null, 0.2881, 0.297]
- seed: 5
  solver: {proxy: true, lr: 0.09954, gamma: 0.8639, kappa: 0.9221, min_multiplier: 0.000972}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: 0.2942}
  errors: [0.288, null, 0.2983, 0.4081, null, 0.3648, 0.2979, null, 0.3142, 0.2871, null]
- seed: 6
  solver: {proxy: false, lr: 0.6818, gamma: 0.3215, kappa: 0.9195, min_multiplier: 0.002722}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.2581}
  errors: [0.2945, null, 0.3751, 0.348, 0.2858, 0.3545, 0.3053, 0.2942, null, 0.3368, 0.3256]
- seed: 7
  solver: {proxy: true, lr: 0.138, gamma: 0.07827, kappa: 0.9244, min_multiplier: 0.004729}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.2988}
  errors: [0.3309, 0.3045, 0.3848, 0.287, null, 0.3245, 0.2904, 0.3092, null, 0.2915, null]
- seed: 8
  solver: {proxy: true, lr: 0.1061, gamma: 0.413, kappa: 0.8917, min_multiplier: 0.00051}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.2592}
  errors: [0.3389, 0.2911, null, 0.3453, 0.2963, 0.2924, null, 0.2973, 0.3409, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.4152, gamma: 0.8913, kappa: 0.8125, min_multiplier: 0.004608}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.2688}
  errors: [null, 0.2869, 0.3385, 0.2927, 0.289, 0.4117, null, 0.2907, 0.287, 0.4148, null]
