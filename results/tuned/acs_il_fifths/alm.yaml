format: 2
solver: {proxy: false, lr: 0.06908, dual_lr: 1.51, rho: 1.002}
provenance:
  study: 302fde2b0262b3d3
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
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1233, dual_lr: 0.109, rho: 0.2047}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.2384}
  errors: [null, 0.24, 0.3429, 0.2543, 0.2449, null, 0.2812, null, 0.2279, 0.2356, 0.3215]
- seed: 1
  solver: {proxy: true, lr: 0.005676, dual_lr: 0.1301, rho: 0.03087}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2273}
  errors: [0.2466, 0.2493, 0.2409, null, null, 0.3423, null, 0.2763, 0.3137, null, 0.2506]
- seed: 2
  solver: {proxy: true, lr: 0.04464, dual_lr: 0.05301, rho: 0.01022}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: 0.2308}
  errors: [0.2406, 0.2336, null, 0.2634, 0.2476, 0.2573, 0.237, null, null, null, 0.2376]
- seed: 3
  solver: {proxy: true, lr: 0.03862, dual_lr: 0.04306, rho: 0.2156}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 0.2396}
  errors: [0.3372, 0.2362, 0.2528, null, 0.2761, null, null, 0.2499, 0.2817, 0.2794, null]
- seed: 4
  solver: {proxy: false, lr: 0.01956, dual_lr: 0.08028, rho: 0.02202}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.2338}
  errors: [0.2403, 0.2741, 0.2291, 0.3032, null, 0.259, 0.2339, 0.2587, null, null, 0.2558]
- seed: 5
  solver: {proxy: true, lr: 0.02823, dual_lr: 1.098, rho: 0.01947}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.2303}
  errors: [null, 0.2347, 0.2465, 0.2948, 0.234, null, null, 0.251, 0.236, 0.3519, null]
- seed: 6
  solver: {proxy: false, lr: 0.1356, dual_lr: 0.05842, rho: 0.4398}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.2302}
  errors: [0.2476, 0.245, null, null, 0.2387, null, 0.2302, 0.3293, null, 0.2524, 0.2442]
- seed: 7
  solver: {proxy: false, lr: 0.04242, dual_lr: 0.4918, rho: 0.003918}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.2376}
  errors: [null, 0.2402, 0.2784, 0.2381, 0.2407, null, 0.3261, 0.2321, 0.3824, 0.2333, 0.244]
- seed: 8
  solver: {proxy: false, lr: 0.04765, dual_lr: 0.08964, rho: 0.4991}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2369}
  errors: [null, 0.2635, 0.2365, null, null, 0.2429, 0.256, 0.245, 0.237, null, 0.2466]
- seed: 9
  solver: {proxy: false, lr: 0.06908, dual_lr: 1.51, rho: 1.002}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: true, error: 0.2343}
  errors: [0.2381, 0.2435, 0.2377, null, 0.2511, null, 0.2411, 0.2272, null, 0.2457, null]
