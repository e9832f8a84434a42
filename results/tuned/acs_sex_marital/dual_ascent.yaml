format: 2
solver: {proxy: true, lr: 0.001418, dual_lr: 0.009839}
provenance:
  study: 9c5eb59b3b2b80b9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: false, lr: 0.07586, dual_lr: 0.9785}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.283}
  errors: [0.4056, null, null, 0.2943, 0.406, null, null, null, 0.3461, 0.2937, null]
- seed: 1
  solver: {proxy: false, lr: 0.01087, dual_lr: 3.638}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2819}
  errors: [0.2936, null, null, 0.4192, null, null, 0.3094, null, 0.3749, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.001418, dual_lr: 0.009839}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.2831}
  errors: [0.4149, 0.3204, null, null, null, null, 0.3076, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.00414, dual_lr: 0.2306}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.2788}
  errors: [null, 0.305, 0.2997, null, 0.3704, 0.2855, null, null, null, null, 0.3055]
- seed: 4
  solver: {proxy: true, lr: 0.0101, dual_lr: 0.01216}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: 0.2866}
  errors: [0.2976, null, null, null, 0.2939, 0.2909, 0.2918, null, null, 0.3277, null]
- seed: 5
  solver: {proxy: true, lr: 0.04518, dual_lr: 0.01574}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.2807}
  errors: [null, 0.2888, 0.2952, null, null, null, 0.3112, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.17, dual_lr: 0.009647}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.2825}
  errors: [0.2945, null, null, 0.2926, 0.2858, 0.3355, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.07581, dual_lr: 0.006749}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.2845}
  errors: [null, null, 0.2911, null, 0.314, 0.3595, null, 0.323, null, 0.2918, 0.2985]
- seed: 8
  solver: {proxy: true, lr: 0.007812, dual_lr: 0.4318}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: true, error: 0.2855}
  errors: [0.2982, null, 0.2928, null, null, 0.2931, null, null, null, null, 0.2932]
- seed: 9
  solver: {proxy: true, lr: 0.01402, dual_lr: 0.01848}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.2775}
  errors: [0.3174, null, null, 0.2898, null, 0.4368, 0.2846, null, null, null, 0.3578]
