format: 2
solver: {proxy: true, lr: 0.03178, dual_lr: 0.03905}
provenance:
  study: de6be51b331d8f13
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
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
  solver: {proxy: true, lr: 0.09301, dual_lr: 0.2015}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.236}
  errors: [0.2373, null, 0.2392, null, null, 0.2263, null, 0.2432, null, 0.2355, 0.2302]
- seed: 1
  solver: {proxy: true, lr: 0.03585, dual_lr: 0.4399}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.2263}
  errors: [0.2485, null, 0.2916, null, 0.2303, null, null, 0.2362, 0.3587, null, 0.2313]
- seed: 2
  solver: {proxy: false, lr: 0.06539, dual_lr: 2.028}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.235}
  errors: [null, 0.2572, 0.2297, null, null, 0.2426, 0.2444, 0.2558, null, 0.2457, null]
- seed: 3
  solver: {proxy: true, lr: 0.072, dual_lr: 0.044}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2384}
  errors: [null, 0.241, 0.3054, null, 0.2325, null, 0.2985, 0.2327, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03178, dual_lr: 0.03905}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.2331}
  errors: [0.2789, null, null, 0.2288, null, null, null, 0.2287, null, 0.2385, 0.2419]
- seed: 5
  solver: {proxy: true, lr: 0.02875, dual_lr: 0.03302}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.2286}
  errors: [null, 0.2804, 0.2319, null, 0.2374, null, 0.25, 0.2283, null, 0.2555, null]
- seed: 6
  solver: {proxy: true, lr: 0.04474, dual_lr: 0.1869}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.2303}
  errors: [0.3315, 0.2394, null, null, null, 0.2414, 0.254, null, 0.237, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.009665, dual_lr: 0.1445}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.234}
  errors: [0.2405, 0.2358, null, null, 0.2776, null, 0.2386, null, null, 0.2436, 0.2337]
- seed: 8
  solver: {proxy: true, lr: 0.0791, dual_lr: 0.04024}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2358}
  errors: [null, 0.2578, 0.2427, null, 0.2383, null, 0.2544, 0.2375, null, 0.259, null]
- seed: 9
  solver: {proxy: true, lr: 0.05039, dual_lr: 0.149}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2335}
  errors: [0.3039, null, null, null, 0.2325, 0.2386, null, null, 0.2381, null, 0.2685]
