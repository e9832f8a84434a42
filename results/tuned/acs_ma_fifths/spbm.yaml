format: 2
solver: {proxy: true, lr: 0.03094, gamma: 0.6409, kappa: 0.909, min_multiplier: 0.00151}
provenance:
  study: c9f9ebb9b9ad6b39
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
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
  solver: {proxy: false, lr: 0.1544, gamma: 0.5687, kappa: 0.8834, min_multiplier: 0.001094}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.2322}
  errors: [null, 0.2782, 0.2581, 0.3253, 0.2728, 0.2634, 0.2754, null, null, null, 0.2609]
- seed: 1
  solver: {proxy: true, lr: 0.1506, gamma: 0.6678, kappa: 0.8613, min_multiplier: 0.0261}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2348}
  errors: [0.2682, 0.36, 0.2651, 0.2637, null, 0.2773, 0.2664, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.03311, gamma: 0.5351, kappa: 0.8348, min_multiplier: 0.00247}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2421}
  errors: [null, 0.279, 0.2676, null, 0.2961, 0.27, null, 0.2798, null, 0.4375, 0.2696]
- seed: 3
  solver: {proxy: true, lr: 0.03099, gamma: 0.6934, kappa: 0.8421, min_multiplier: 7.77e-05}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.2499}
  errors: [null, null, 0.2908, 0.2743, 0.2666, 0.2624, null, null, 0.3026, null, 0.2668]
- seed: 4
  solver: {proxy: false, lr: 0.1568, gamma: 0.7238, kappa: 0.9881, min_multiplier: 0.0009797}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2194}
  errors: [0.2775, null, null, 0.2715, null, 0.2919, 0.2672, null, 0.2668, 0.2717, null]
- seed: 5
  solver: {proxy: true, lr: 0.006102, gamma: 0.7777, kappa: 0.9247, min_multiplier: 0.0007643}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.231}
  errors: [0.3848, null, 0.2634, 0.2704, null, null, 0.262, null, 0.2673, 0.2632, null]
- seed: 6
  solver: {proxy: true, lr: 0.03094, gamma: 0.6409, kappa: 0.909, min_multiplier: 0.00151}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2382}
  errors: [0.279, 0.2675, null, 0.4284, null, null, null, 0.2578, 0.2582, 0.4031, 0.2637]
- seed: 7
  solver: {proxy: false, lr: 0.01418, gamma: 0.1895, kappa: 0.9099, min_multiplier: 0.01213}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.2387}
  errors: [0.278, 0.2728, null, 0.2859, 0.4069, null, 0.2727, 0.2834, null, null, 0.2741]
- seed: 8
  solver: {proxy: true, lr: 0.0143, gamma: 0.7463, kappa: 0.8086, min_multiplier: 0.008279}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.2335}
  errors: [0.3976, 0.2671, 0.2603, null, 0.2631, null, 0.2665, 0.2636, 0.2689, null, 0.3364]
- seed: 9
  solver: {proxy: false, lr: 0.19, gamma: 0.2825, kappa: 0.9389, min_multiplier: 1.849e-05}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.2272}
  errors: [null, 0.2758, null, 0.2685, 0.266, 0.3741, 0.4272, 0.2682, null, null, 0.2666]
