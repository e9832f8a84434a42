format: 2
solver: {lr: 0.01301, dual_lr: 28.14, rho: 0.4996}
provenance:
  study: 7858d0935e137967
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03408, dual_lr: 0.4353, rho: 10.71}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.2415}
  errors: [null, 0.2298, 0.2495, null, null, 0.2413, 0.236, null, 0.3144, null, 0.2401]
- seed: 1
  solver: {lr: 0.004763, dual_lr: 3.476, rho: 0.08071}
  seeds: [2000]
  best_trial: 9
  untuned: {solved: true, error: 0.2444}
  errors: [0.2289, 0.2623, null, null, 0.2566, 0.2382, 0.2268, 0.2283, 0.2516, 0.2491, null]
- seed: 2
  solver: {lr: 0.01363, dual_lr: 4.348, rho: 0.02425}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.2384}
  errors: [0.2325, 0.2343, null, 0.2308, 0.2339, 0.2341, 0.2647, 0.2331, null, 0.2946, null]
- seed: 3
  solver: {lr: 0.02524, dual_lr: 0.03857, rho: 0.1633}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.232}
  errors: [0.2365, null, 0.2307, 0.308, 0.2363, null, 0.2618, null, 0.227, null, 0.3282]
- seed: 4
  solver: {lr: 0.04483, dual_lr: 0.3868, rho: 0.003505}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.2299}
  errors: [0.2373, null, 0.2296, 0.2396, null, null, 0.2627, null, 0.2291, null, 0.2318]
- seed: 5
  solver: {lr: 0.01301, dual_lr: 28.14, rho: 0.4996}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: true, error: 0.2365}
  errors: [null, null, 0.2237, 0.2538, 0.2272, 0.2207, null, 0.2348, 0.2224, null, 0.2298]
- seed: 6
  solver: {lr: 0.0438, dual_lr: 10.54, rho: 0.4349}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.2336}
  errors: [0.2473, null, 0.2361, 0.2298, 0.2383, 0.2239, null, 0.2806, 0.2761, 0.229, null]
- seed: 7
  solver: {lr: 0.07229, dual_lr: 0.05121, rho: 18.47}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.2294}
  errors: [null, null, 0.2543, null, 0.2389, 0.2779, 0.2501, 0.2271, 0.2286, null, 0.2332]
- seed: 8
  solver: {lr: 1.0, dual_lr: 9.45, rho: 0.01568}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.2369}
  errors: [0.2443, null, 0.2361, null, null, 0.2324, 0.2323, null, null, 0.227, null]
- seed: 9
  solver: {lr: 0.00228, dual_lr: 1.108, rho: 0.835}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.2293}
  errors: [null, 0.2287, null, 0.305, 0.2376, 0.2277, null, 0.2486, 0.2985, null, null]
