format: 2
solver: {proxy: false, lr: 0.1275, dual_lr: 0.8512, kp: 0.3884, nu: 0.2786}
provenance:
  study: 6d7302d840c6f794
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
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.03966, dual_lr: 0.08302, kp: 0.5743, nu: 0.499}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.2566}
  errors: [0.238, null, 0.2356, null, null, 0.2535, null, 0.2413, null, 0.2419, null]
- seed: 1
  solver: {proxy: false, lr: 0.008457, dual_lr: 0.3914, kp: 0.7138, nu: 0.2243}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.2591}
  errors: [null, 0.2648, 0.226, 0.2354, null, null, null, null, 0.2333, 0.3311, null]
- seed: 2
  solver: {proxy: true, lr: 0.04863, dual_lr: 0.04891, kp: 0.003937, nu: 0.9777}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 0.2613}
  errors: [0.2342, 0.2374, null, 0.2509, null, 0.2712, 0.2397, null, 0.2454, null, 0.2424]
- seed: 3
  solver: {proxy: true, lr: 0.03634, dual_lr: 0.09011, kp: 0.002, nu: 0.1445}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.2684}
  errors: [0.258, null, null, null, 0.2399, 0.2459, 0.2445, null, 0.2358, 0.2535, 0.3722]
- seed: 4
  solver: {proxy: true, lr: 0.03838, dual_lr: 0.8254, kp: 1.575, nu: 0.8337}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.2576}
  errors: [null, null, null, null, null, null, 0.2531, null, 0.2276, 0.2305, null]
- seed: 5
  solver: {proxy: true, lr: 0.02899, dual_lr: 0.02644, kp: 0.008109, nu: 0.59}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.2627}
  errors: [null, 0.3621, 0.2402, null, 0.251, null, 0.2298, 0.2365, null, 0.2487, null]
- seed: 6
  solver: {proxy: false, lr: 0.02647, dual_lr: 0.3145, kp: 0.06633, nu: 0.8926}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.2684}
  errors: [null, 0.2313, null, null, null, 0.2471, 0.2404, null, 0.2407, 0.3173, 0.2564]
- seed: 7
  solver: {proxy: false, lr: 0.1367, dual_lr: 0.1102, kp: 2.517, nu: 0.9129}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.2751}
  errors: [null, null, 0.2391, 0.2358, null, null, 0.2312, null, 0.2383, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.03394, dual_lr: 0.02732, kp: 0.008737, nu: 0.1339}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.2602}
  errors: [0.2559, 0.2456, null, null, null, 0.2513, 0.3203, null, 0.2502, null, 0.2368]
- seed: 9
  solver: {proxy: false, lr: 0.1275, dual_lr: 0.8512, kp: 0.3884, nu: 0.2786}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: true, error: 0.265}
  errors: [0.2537, 0.2251, 0.2485, null, null, 0.229, null, 0.3055, null, null, 0.2251]
