format: 2
solver: {proxy: true, lr: 0.01051, dual_lr: 0.03749, cost: 54.87}
provenance:
  study: 61c0b335059cc3dd
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01051, dual_lr: 0.03749, cost: 54.87}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2817}
  errors: [null, null, null, null, null, null, null, null, null, 0.282, null]
- seed: 1
  solver: {proxy: true, lr: 0.006467, dual_lr: 3.127, cost: 34.49}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.2724}
  errors: [null, 0.296, null, 0.4324, null, 0.4294, null, null, 0.3961, 0.2939, 0.2887]
- seed: 2
  solver: {proxy: false, lr: 0.01079, dual_lr: 0.009217, cost: 4.536}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.2702}
  errors: [0.3659, null, null, 0.2945, null, null, null, null, null, 0.2794, 0.3075]
- seed: 3
  solver: {proxy: true, lr: 0.01705, dual_lr: 0.01383, cost: 36.06}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2745}
  errors: [0.2939, null, null, null, null, 0.3263, null, 0.3938, null, 0.2894, null]
- seed: 4
  solver: {proxy: true, lr: 0.03782, dual_lr: 0.02864, cost: 183.5}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: true, error: 0.3195}
  errors: [null, null, 0.2934, 0.3052, null, null, null, 0.3026, 0.2869, null, 0.3015]
- seed: 5
  solver: {proxy: false, lr: 0.1349, dual_lr: 0.07798, cost: 73.9}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.269}
  errors: [null, 0.2869, 0.3155, 0.3085, null, 0.3877, 0.3038, null, 0.3738, null, 0.4212]
- seed: 6
  solver: {proxy: false, lr: 0.05002, dual_lr: 1.074, cost: 342.3}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2775}
  errors: [null, null, 0.4074, null, 0.3079, null, null, 0.2988, 0.3056, 0.2955, null]
- seed: 7
  solver: {proxy: false, lr: 0.02544, dual_lr: 0.02234, cost: 1.742}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.2683}
  errors: [null, null, 0.4309, 0.3544, 0.287, null, null, 0.4322, 0.3053, 0.3007, null]
- seed: 8
  solver: {proxy: true, lr: 0.000824, dual_lr: 0.02988, cost: 0.5733}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.2781}
  errors: [null, null, null, 0.3393, 0.2984, null, null, 0.3237, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.01933, dual_lr: 0.01472, cost: 589.8}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2711}
  errors: [0.2958, null, 0.2905, 0.3891, null, 0.2931, null, null, 0.4356, 0.2857, null]
