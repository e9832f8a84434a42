format: 2
solver: {proxy: true, lr: 0.02703, dual_lr: 0.04444}
provenance:
  study: b71f1439d4c55e70
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: true, lr: 0.04662, dual_lr: 0.01596}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.2786}
  errors: [0.3971, null, null, 0.2905, 0.3103, null, 0.2879, null, null, 0.2943, null]
- seed: 1
  solver: {proxy: false, lr: 0.004456, dual_lr: 0.04293}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.29}
  errors: [null, null, 0.2982, 0.2946, 0.4327, null, null, 0.3497, 0.3008, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.007693, dual_lr: 0.1209}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2811}
  errors: [0.4264, null, 0.3066, null, 0.4009, null, 0.2871, null, null, 0.3637, null]
- seed: 3
  solver: {proxy: true, lr: 0.1724, dual_lr: 0.02659}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.269}
  errors: [null, null, 0.3039, null, 0.2956, null, 0.3978, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.01318, dual_lr: 0.3485}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2878}
  errors: [0.2883, 0.4204, null, null, null, 0.2857, null, null, null, 0.3063, null]
- seed: 5
  solver: {proxy: true, lr: 0.005171, dual_lr: 0.099}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.27}
  errors: [null, 0.3766, null, null, 0.2841, null, 0.3127, 0.3006, 0.4258, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.05298, dual_lr: 0.0525}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2794}
  errors: [0.3993, 0.331, null, 0.3143, null, null, 0.2962, 0.3802, 0.2888, null, 0.4178]
- seed: 7
  solver: {proxy: true, lr: 0.8941, dual_lr: 0.008299}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.2742}
  errors: [0.3032, null, null, 0.2927, null, 0.3091, null, 0.3045, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.02379, dual_lr: 0.03608}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.269}
  errors: [0.2871, null, null, 0.2875, null, 0.3324, 0.3052, null, 0.2946, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.02703, dual_lr: 0.04444}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.2716}
  errors: [null, 0.2874, null, null, null, null, 0.2918, 0.4089, null, 0.3169, null]
