format: 2
solver: {proxy: true, lr: 0.1751, dual_lr: 0.04751}
provenance:
  study: 21b904ebcca1a971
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
  solver: {proxy: false, lr: 0.003192, dual_lr: 0.2827}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.2786}
  errors: [null, null, null, null, 0.3178, 0.3039, 0.2841, null, null, 0.3036, null]
- seed: 1
  solver: {proxy: true, lr: 0.1751, dual_lr: 0.04751}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.29}
  errors: [null, null, 0.3035, 0.2853, 0.4337, null, null, 0.3809, 0.3011, 0.2864, null]
- seed: 2
  solver: {proxy: true, lr: 0.04173, dual_lr: 0.8224}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.2811}
  errors: [0.4328, 0.2906, 0.3738, null, 0.2891, null, null, null, null, 0.3798, null]
- seed: 3
  solver: {proxy: true, lr: 0.1235, dual_lr: 0.04935}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.269}
  errors: [null, null, 0.2875, null, 0.2871, null, 0.4023, 0.2919, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03079, dual_lr: 0.03094}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.2878}
  errors: [0.3146, 0.4191, null, null, null, 0.2889, null, null, null, 0.3031, null]
- seed: 5
  solver: {proxy: true, lr: 0.2831, dual_lr: 0.03264}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.27}
  errors: [null, 0.4353, null, 0.2867, null, null, 0.2987, 0.2999, 0.429, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.1449, dual_lr: 0.02342}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.2794}
  errors: [0.3815, 0.4095, null, 0.3045, null, null, 0.2916, 0.4, 0.2819, null, 0.3969]
- seed: 7
  solver: {proxy: true, lr: 0.732, dual_lr: 0.07184}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2742}
  errors: [0.3143, null, null, 0.2916, null, 0.324, 0.3561, 0.3045, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.03466, dual_lr: 0.01316}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.269}
  errors: [0.295, null, null, 0.2881, null, 0.3256, 0.2992, null, null, null, 0.3127]
- seed: 9
  solver: {proxy: true, lr: 0.008489, dual_lr: 0.1219}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2716}
  errors: [null, 0.288, null, null, null, null, 0.2894, 0.4087, null, 0.3065, null]
