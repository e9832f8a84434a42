format: 2
solver: {proxy: true, lr: 0.07322, dual_lr: 0.1296, cost: 554.4}
provenance:
  study: 370c0d888bbae43c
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
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.0246, dual_lr: 0.1989, cost: 154.2}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.236}
  errors: [0.2346, null, null, 0.2806, null, 0.2359, null, 0.2306, null, null, 0.2393]
- seed: 1
  solver: {proxy: false, lr: 0.0414, dual_lr: 0.411, cost: 24.39}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2247}
  errors: [null, 0.253, 0.2275, null, null, null, 0.2296, 0.2767, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.03029, dual_lr: 0.6498, cost: 32.6}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2352}
  errors: [null, null, 0.2504, null, 0.3032, null, null, 0.2365, 0.2616, 0.2427, null]
- seed: 3
  solver: {proxy: false, lr: 0.008946, dual_lr: 2.371, cost: 1.709}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2383}
  errors: [null, null, null, null, 0.2445, 0.2392, null, 0.3033, null, 0.2469, null]
- seed: 4
  solver: {proxy: true, lr: 0.02037, dual_lr: 0.08819, cost: 18.18}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2316}
  errors: [0.2345, 0.2285, null, null, 0.2351, 0.2673, 0.2318, null, null, 0.2353, 0.2428]
- seed: 5
  solver: {proxy: false, lr: 0.3385, dual_lr: 0.1244, cost: 761.4}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2273}
  errors: [0.2332, null, null, null, 0.3826, 0.2297, null, null, 0.237, 0.2393, 0.2551]
- seed: 6
  solver: {proxy: true, lr: 0.03881, dual_lr: 0.1979, cost: 98.42}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.229}
  errors: [0.2451, null, 0.2345, null, 0.2573, 0.241, null, null, null, 0.238, 0.2477]
- seed: 7
  solver: {proxy: true, lr: 0.01063, dual_lr: 2.537, cost: 5.256}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.2324}
  errors: [0.3089, null, null, null, null, 0.2469, 0.2412, null, 0.3132, 0.3749, 0.2583]
- seed: 8
  solver: {proxy: true, lr: 0.02588, dual_lr: 0.07107, cost: 43.56}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2334}
  errors: [0.2414, null, 0.252, null, null, 0.2424, 0.2365, 0.2553, 0.25, null, 0.2694]
- seed: 9
  solver: {proxy: true, lr: 0.07322, dual_lr: 0.1296, cost: 554.4}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2327}
  errors: [0.2278, 0.2328, null, 0.2404, null, 0.2362, 0.2888, null, 0.2476, null, 0.235]
