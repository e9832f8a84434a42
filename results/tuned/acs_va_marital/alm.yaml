format: 2
solver: {lr: 0.07489, dual_lr: 0.1416, rho: 5.351}
provenance:
  study: fe95a9e8c1786d18
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03373, dual_lr: 0.6399, rho: 1.417}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.2284}
  errors: [null, null, 0.2077, 0.2321, null, 0.2215, 0.2259, null, null, 0.2161, 0.2082]
- seed: 1
  solver: {lr: 0.03183, dual_lr: 0.7948, rho: 9.637}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.2337}
  errors: [null, 0.2281, 0.235, null, null, 0.2163, null, 0.24, 0.299, null, 0.2066]
- seed: 2
  solver: {lr: 0.1579, dual_lr: 0.02516, rho: 1.166}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: true, error: 0.2287}
  errors: [0.2033, 0.2213, 0.2139, 0.2334, null, 0.2223, 0.2048, null, null, null, null]
- seed: 3
  solver: {lr: 0.07358, dual_lr: 0.007618, rho: 0.007698}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: 0.2317}
  errors: [0.2186, null, 0.2233, 0.205, 0.2183, 0.2171, 0.2297, null, 0.2169, 0.312, null]
- seed: 4
  solver: {lr: 0.06329, dual_lr: 0.04856, rho: 0.01078}
  seeds: [5000]
  best_trial: 12
  untuned: {solved: true, error: 0.2382}
  errors: [null, 0.2077, null, 0.2189, null, null, 0.2152, 0.2309, null, 0.216, 0.2049]
- seed: 5
  solver: {lr: 0.06853, dual_lr: 0.9295, rho: 6.396}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.2306}
  errors: [null, 0.2254, null, 0.2296, null, null, 0.2018, null, null, 0.2122, 0.2009]
- seed: 6
  solver: {lr: 0.03377, dual_lr: 0.04707, rho: 1.433}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.2306}
  errors: [0.2072, 0.2309, 0.2088, null, 0.2145, 0.2232, null, 0.2176, 0.2017, 0.2449, null]
- seed: 7
  solver: {lr: 0.07489, dual_lr: 0.1416, rho: 5.351}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: true, error: 0.2324}
  errors: [0.2231, null, 0.2263, null, 0.216, null, 0.2246, null, 0.2214, 0.2103, 0.2604]
- seed: 8
  solver: {lr: 0.02674, dual_lr: 0.008709, rho: 0.08739}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2319}
  errors: [0.2248, null, 0.2097, null, null, 0.2032, 0.2186, 0.2234, 0.2286, 0.214, null]
- seed: 9
  solver: {lr: 0.04893, dual_lr: 2.486, rho: 0.1485}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.2251}
  errors: [0.2013, 0.2257, null, null, 0.2114, 0.2239, null, null, 0.2092, null, null]
