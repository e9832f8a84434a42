format: 2
solver: {proxy: true, lr: 0.2758, dual_lr: 0.08746, cost: 79.31}
provenance:
  study: ceacf5e61e85673a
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
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2758, dual_lr: 0.08746, cost: 79.31}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2326}
  errors: [null, null, null, 0.3067, 0.3248, null, null, null, 0.283, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.006211, dual_lr: 0.1672, cost: 23.33}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 0.232}
  errors: [0.3322, null, null, 0.261, null, 0.2882, null, 0.3296, 0.2643, null, 0.2647]
- seed: 2
  solver: {proxy: true, lr: 0.1861, dual_lr: 0.241, cost: 119.9}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2255}
  errors: [0.2654, null, 0.2736, null, null, null, null, 0.2675, 0.2694, null, 0.3126]
- seed: 3
  solver: {proxy: false, lr: 0.01605, dual_lr: 0.08382, cost: 10.53}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2271}
  errors: [0.2742, null, null, null, null, 0.3321, null, null, null, 0.272, 0.2978]
- seed: 4
  solver: {proxy: false, lr: 0.007636, dual_lr: 6.299, cost: 68.7}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.2239}
  errors: [null, 0.2748, null, null, null, 0.2606, 0.2679, null, null, 0.2678, null]
- seed: 5
  solver: {proxy: false, lr: 0.003151, dual_lr: 0.042, cost: 153.2}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2285}
  errors: [0.2646, 0.288, null, 0.2853, null, 0.2848, null, null, null, null, 0.2608]
- seed: 6
  solver: {proxy: true, lr: 0.009192, dual_lr: 0.2535, cost: 75.58}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: false, error: 0.2341}
  errors: [0.3013, null, 0.4522, null, null, 0.2611, 0.2614, null, null, null, 0.2559]
- seed: 7
  solver: {proxy: true, lr: 0.01723, dual_lr: 0.8007, cost: 14.41}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2256}
  errors: [null, null, null, 0.2755, null, 0.3798, null, 0.3116, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.03157, dual_lr: 0.1356, cost: 357.9}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.2268}
  errors: [0.2681, null, null, 0.4091, 0.2782, 0.2618, null, null, null, 0.3285, null]
- seed: 9
  solver: {proxy: true, lr: 0.4368, dual_lr: 0.01578, cost: 99.52}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2244}
  errors: [null, 0.2755, 0.2698, 0.362, null, null, 0.2635, null, 0.2686, null, null]
