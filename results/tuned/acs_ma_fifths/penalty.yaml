format: 2
solver: {proxy: true, lr: 0.01874, weight: 0.7126}
provenance:
  study: 205e9b1141f837f8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01167, weight: 0.6991}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.2716}
  errors: [null, null, 0.4239, null, null, 0.2654, null, 0.4149, 0.341, null, 0.3009]
- seed: 1
  solver: {proxy: true, lr: 0.05114, weight: 0.8015}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.2617}
  errors: [null, 0.2824, null, 0.2791, null, null, 0.4205, null, null, null, 0.2755]
- seed: 2
  solver: {proxy: true, lr: 0.01842, weight: 1.204}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.2748}
  errors: [0.3569, null, null, null, null, 0.4309, null, null, null, 0.3086, 0.3036]
- seed: 3
  solver: {proxy: true, lr: 0.03899, weight: 0.5578}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: 0.2649}
  errors: [0.3268, 0.4329, null, null, null, null, 0.3711, null, null, null, 0.3653]
- seed: 4
  solver: {proxy: true, lr: 0.01309, weight: 0.8124}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.275}
  errors: [null, null, 0.3876, 0.2757, null, null, null, null, null, 0.3162, null]
- seed: 5
  solver: {proxy: true, lr: 0.0415, weight: 0.9746}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.2738}
  errors: [null, 0.3, null, null, null, null, null, null, 0.2955, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.02625, weight: 0.6885}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.2824}
  errors: [0.388, 0.2876, null, null, 0.262, 0.2704, 0.3861, null, null, 0.2525, 0.4177]
- seed: 7
  solver: {proxy: true, lr: 0.01874, weight: 0.7126}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.2635}
  errors: [0.3629, 0.2897, null, null, 0.3115, null, 0.2894, null, null, 0.4163, 0.3087]
- seed: 8
  solver: {proxy: true, lr: 0.00251, weight: 0.7966}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.2718}
  errors: [0.2777, null, 0.4214, null, null, 0.3231, null, 0.4081, null, null, 0.2996]
- seed: 9
  solver: {proxy: true, lr: 0.004734, weight: 0.8214}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 0.2666}
  errors: [null, 0.4379, 0.2828, null, null, null, null, 0.2868, null, null, 0.3159]
