format: 2
solver: {lr: 0.1383, dual_lr: 0.1939}
provenance:
  study: e7cd0d80e81f7830
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.207, dual_lr: 0.1672}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.2111}
  errors: [0.2306, null, 0.2377, 0.2088, null, 0.2158, null, null, 0.2254, 0.2384, null]
- seed: 1
  solver: {lr: 0.09182, dual_lr: 0.0409}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.2107}
  errors: [0.2302, null, null, null, 0.2278, null, 0.2459, 0.211, null, 0.2084, 0.2582]
- seed: 2
  solver: {lr: 0.1383, dual_lr: 0.1939}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.2104}
  errors: [null, 0.2369, 0.2033, null, 0.2179, 0.3524, null, 0.2324, null, null, null]
- seed: 3
  solver: {lr: 0.1976, dual_lr: 0.07517}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2096}
  errors: [0.2239, null, 0.2313, null, null, null, 0.2301, null, 0.2226, 0.2055, 0.3133]
- seed: 4
  solver: {lr: 0.2229, dual_lr: 0.2876}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.2084}
  errors: [0.2228, 0.2337, null, 0.2244, 0.2163, null, null, 0.2218, null, 0.3573, 0.2093]
- seed: 5
  solver: {lr: 0.0417, dual_lr: 0.18}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2098}
  errors: [null, 0.2259, 0.2054, 0.2515, null, 0.2221, null, 0.2296, null, null, 0.2188]
- seed: 6
  solver: {lr: 0.01762, dual_lr: 10.61}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2104}
  errors: [0.2286, null, 0.2342, 0.228, null, 0.24, 0.2361, null, 0.2244, null, 0.241]
- seed: 7
  solver: {lr: 0.1919, dual_lr: 0.4145}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.2162}
  errors: [null, 0.2348, null, null, 0.209, 0.2235, 0.3018, null, 0.2142, 0.2485, 0.2041]
- seed: 8
  solver: {lr: 0.06196, dual_lr: 0.2703}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.2118}
  errors: [null, 0.2233, 0.2333, null, null, 0.2296, null, 0.2293, 0.2098, null, 0.2164]
- seed: 9
  solver: {lr: 0.1942, dual_lr: 0.9075}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2189}
  errors: [null, 0.2214, 0.2248, null, 0.2147, null, null, 0.4157, null, null, 0.2155]
