format: 2
solver: {proxy: true, lr: 0.01462, dual_lr: 0.2789, rho: 0.5755}
provenance:
  study: 739c38b947f3a6da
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
  solver: {proxy: false, lr: 0.01739, dual_lr: 0.04502, rho: 0.2946}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.2382}
  errors: [null, null, 0.2361, 0.2556, 0.2353, 0.2438, null, null, null, null, 0.2364]
- seed: 1
  solver: {proxy: false, lr: 0.3695, dual_lr: 1.416, rho: 0.05278}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.2315}
  errors: [0.2444, 0.3817, null, 0.3735, 0.2306, 0.3779, null, null, 0.3227, 0.2336, null]
- seed: 2
  solver: {proxy: true, lr: 0.4801, dual_lr: 0.195, rho: 0.07863}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.2328}
  errors: [null, null, 0.2368, 0.3767, null, 0.2399, null, 0.2824, 0.2452, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.07162, dual_lr: 0.1344, rho: 0.6919}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2377}
  errors: [null, null, 0.2346, 0.3535, null, 0.2356, null, null, 0.2422, null, 0.2369]
- seed: 4
  solver: {proxy: true, lr: 0.01522, dual_lr: 0.07607, rho: 0.03403}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.2377}
  errors: [null, null, 0.2337, null, null, null, 0.2597, null, 0.3372, null, 0.2525]
- seed: 5
  solver: {proxy: true, lr: 0.03647, dual_lr: 0.1766, rho: 0.01172}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.234}
  errors: [0.2376, 0.3401, null, null, null, null, null, null, null, 0.2347, 0.2456]
- seed: 6
  solver: {proxy: false, lr: 0.1761, dual_lr: 0.03141, rho: 0.02776}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.2369}
  errors: [0.2446, null, null, 0.2343, 0.2369, null, null, null, 0.2441, 0.237, 0.2641]
- seed: 7
  solver: {proxy: true, lr: 0.1446, dual_lr: 0.02823, rho: 0.1589}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.2408}
  errors: [0.2642, 0.2403, 0.3042, null, 0.3638, 0.2479, 0.2378, null, null, 0.2438, 0.2517]
- seed: 8
  solver: {proxy: false, lr: 0.03241, dual_lr: 0.07691, rho: 0.583}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2408}
  errors: [0.2654, null, null, null, 0.2543, 0.2456, null, 0.2395, null, null, 0.3358]
- seed: 9
  solver: {proxy: true, lr: 0.01462, dual_lr: 0.2789, rho: 0.5755}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.2368}
  errors: [0.2419, null, 0.3185, 0.2337, 0.2326, null, null, null, 0.2398, null, 0.2334]
