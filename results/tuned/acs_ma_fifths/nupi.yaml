format: 2
solver: {proxy: true, lr: 0.05732, dual_lr: 0.09095, kp: 0.03995, nu: 0.4148}
provenance:
  study: 71060081d90048d7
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
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.009033, dual_lr: 0.02698, kp: 0.1021, nu: 0.573}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2469}
  errors: [null, 0.3361, 0.274, 0.2819, null, null, 0.2671, 0.3001, 0.3256, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.09155, dual_lr: 0.04178, kp: 0.004735, nu: 0.09944}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2465}
  errors: [0.3363, 0.2606, 0.2663, 0.2818, null, null, 0.2642, 0.3773, 0.2725, 0.3209, null]
- seed: 2
  solver: {proxy: true, lr: 0.2389, dual_lr: 0.1213, kp: 0.005231, nu: 0.6099}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2455}
  errors: [0.2648, 0.4471, null, 0.3997, null, 0.2571, 0.276, null, 0.3252, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1059, dual_lr: 0.2863, kp: 0.01808, nu: 0.7962}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.2483}
  errors: [0.2905, 0.3184, null, null, 0.2633, null, 0.2796, null, 0.3742, null, 0.3356]
- seed: 4
  solver: {proxy: false, lr: 0.008681, dual_lr: 2.724, kp: 0.01949, nu: 0.6179}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.2507}
  errors: [null, 0.26, 0.2874, 0.3075, null, null, 0.2671, null, 0.2688, 0.2975, null]
- seed: 5
  solver: {proxy: false, lr: 0.0129, dual_lr: 0.9476, kp: 0.05077, nu: 0.8671}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2452}
  errors: [null, null, 0.2963, null, 0.3028, null, null, null, null, 0.2724, null]
- seed: 6
  solver: {proxy: true, lr: 0.007256, dual_lr: 0.02491, kp: 0.1597, nu: 0.8479}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.2528}
  errors: [null, null, 0.2705, 0.3008, 0.3351, null, null, 0.2678, 0.2556, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.1091, dual_lr: 0.4152, kp: 0.05277, nu: 0.2313}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.248}
  errors: [null, null, 0.3001, 0.2797, 0.2727, null, null, 0.2961, 0.2723, 0.3243, null]
- seed: 8
  solver: {proxy: false, lr: 0.003696, dual_lr: 15.24, kp: 4.567, nu: 0.3591}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2448}
  errors: [0.2662, null, null, null, 0.2728, 0.2865, null, null, null, 0.2789, 0.2975]
- seed: 9
  solver: {proxy: true, lr: 0.05732, dual_lr: 0.09095, kp: 0.03995, nu: 0.4148}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2459}
  errors: [null, null, null, 0.2644, 0.273, null, null, 0.3199, null, 0.2699, null]
