format: 2
solver: {proxy: true, lr: 0.1075, dual_lr: 0.2054}
provenance:
  study: 5141cc52f2d36b70
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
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
  solver: {proxy: false, lr: 0.03389, dual_lr: 0.6956}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2263}
  errors: [null, 0.265, null, 0.2758, null, null, 0.2721, null, null, null, 0.268]
- seed: 1
  solver: {proxy: false, lr: 0.01015, dual_lr: 0.1258}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2232}
  errors: [null, 0.2862, null, null, 0.2726, null, 0.2638, null, 0.2782, 0.2677, null]
- seed: 2
  solver: {proxy: false, lr: 0.1989, dual_lr: 0.0884}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2196}
  errors: [null, 0.2749, null, 0.2697, null, null, 0.3108, 0.2687, 0.2677, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1156, dual_lr: 0.2895}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2237}
  errors: [null, null, null, 0.2629, 0.2714, null, null, null, null, 0.3062, null]
- seed: 4
  solver: {proxy: true, lr: 0.159, dual_lr: 0.5536}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.2246}
  errors: [0.2718, 0.2639, null, null, null, null, 0.3151, null, null, null, 0.2641]
- seed: 5
  solver: {proxy: true, lr: 0.07822, dual_lr: 0.835}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2249}
  errors: [null, null, 0.3068, 0.2617, 0.2685, null, null, 0.3197, 0.2757, 0.2682, null]
- seed: 6
  solver: {proxy: false, lr: 0.00669, dual_lr: 2.848}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.2287}
  errors: [null, null, 0.2836, null, null, null, 0.3394, 0.2655, 0.2661, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1302, dual_lr: 0.3709}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.2189}
  errors: [null, 0.275, null, null, 0.2727, null, 0.3466, null, 0.2784, 0.2841, null]
- seed: 8
  solver: {proxy: true, lr: 0.1073, dual_lr: 0.4153}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2199}
  errors: [0.2733, 0.3343, 0.2583, null, null, 0.2585, 0.4444, null, null, null, 0.2956]
- seed: 9
  solver: {proxy: true, lr: 0.1075, dual_lr: 0.2054}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2206}
  errors: [0.2898, 0.311, null, null, 0.3085, 0.2714, 0.2704, null, null, 0.2745, 0.2955]
