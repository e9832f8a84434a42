format: 2
solver: {lr: 0.07106, gamma: 0.3494, kappa: 0.9258, min_multiplier: 2.556}
provenance:
  study: f1ad8ea9221e8860
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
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
  solver: {lr: 0.04723, gamma: 0.5102, kappa: 0.9668, min_multiplier: 12.1}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2131}
  errors: [0.2328, 0.2321, 0.2298, 0.2272, 0.2384, 0.2285, 0.2162, null, null, 0.2293, 0.2253]
- seed: 1
  solver: {lr: 0.1119, gamma: 0.8477, kappa: 0.821, min_multiplier: 16.44}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.213}
  errors: [0.2237, 0.2119, 0.2396, 0.2273, null, 0.2248, 0.2356, 0.2129, 0.2357, 0.2241, 0.235]
- seed: 2
  solver: {lr: 0.07106, gamma: 0.3494, kappa: 0.9258, min_multiplier: 2.556}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2084}
  errors: [0.2116, 0.2488, 0.2244, 0.2241, 0.2134, 0.2802, 0.2219, 0.2269, 0.2233, 0.2327, 0.2292]
- seed: 3
  solver: {lr: 0.013, gamma: 0.00254, kappa: 0.8878, min_multiplier: 3.39}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2073}
  errors: [null, 0.2213, 0.2238, 0.2275, 0.2268, 0.2181, 0.2229, 0.2306, 0.2377, 0.227, 0.2259]
- seed: 4
  solver: {lr: 0.26, gamma: 0.8537, kappa: 0.9693, min_multiplier: 1.218}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.2077}
  errors: [0.2275, 0.2224, 0.227, 0.2226, 0.2159, 0.2667, 0.2354, 0.2247, 0.2088, 0.2247, null]
- seed: 5
  solver: {lr: 0.2129, gamma: 0.8481, kappa: 0.9317, min_multiplier: 1.617}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.2079}
  errors: [0.2302, 0.2253, 0.2314, 0.206, 0.2336, 0.2273, 0.2164, 0.2147, 0.28, 0.2257, 0.2253]
- seed: 6
  solver: {lr: 0.08634, gamma: 0.5591, kappa: 0.983, min_multiplier: 9.868}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.2096}
  errors: [0.2291, 0.2303, 0.2158, 0.2372, 0.227, 0.2255, 0.2168, 0.2318, 0.2264, 0.222, 0.2272]
- seed: 7
  solver: {lr: 0.1195, gamma: 0.8779, kappa: 0.9825, min_multiplier: 1.169}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.2122}
  errors: [0.2264, 0.2288, 0.2267, 0.2236, 0.2275, 0.2224, 0.2219, 0.2259, 0.2353, 0.2179, 0.2383]
- seed: 8
  solver: {lr: 0.4811, gamma: 0.881, kappa: 0.9639, min_multiplier: 0.0001703}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2125}
  errors: [0.222, 0.2196, 0.2413, 0.2259, 0.2279, 0.2213, 0.2308, 0.2249, 0.2304, 0.2215, 0.2311]
- seed: 9
  solver: {lr: 0.007046, gamma: 0.09799, kappa: 0.9971, min_multiplier: 20.28}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2177}
  errors: [0.2253, 0.2314, null, 0.2229, 0.2256, 0.2216, 0.2264, 0.2232, 0.2249, 0.2192, 0.2224]
