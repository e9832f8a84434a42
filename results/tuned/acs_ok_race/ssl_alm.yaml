format: 2
solver: {lr: 0.02269, dual_lr: 0.2083, rho: 0.002298}
provenance:
  study: 4b3690f2a9f43a9e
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
  solver: {lr: 0.1334, dual_lr: 0.1425, rho: 0.01522}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2176}
  errors: [0.2458, null, null, null, null, 0.2469, 0.2547, 0.2179, null, 0.2281, 0.2411]
- seed: 1
  solver: {lr: 0.228, dual_lr: 0.506, rho: 0.004762}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.2241}
  errors: [0.2386, null, null, 0.2618, null, null, null, null, 0.221, null, null]
- seed: 2
  solver: {lr: 0.1107, dual_lr: 0.1019, rho: 0.00341}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.2185}
  errors: [null, null, null, 0.2254, null, null, 0.2511, null, 0.2223, null, null]
- seed: 3
  solver: {lr: 0.04394, dual_lr: 0.5956, rho: 0.1211}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2224}
  errors: [null, null, 0.2368, null, null, 0.2342, null, 0.2212, 0.2301, null, null]
- seed: 4
  solver: {lr: 0.000862, dual_lr: 29.82, rho: 6.407}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2196}
  errors: [null, 0.2623, null, null, 0.2357, null, null, 0.2444, null, null, 0.2317]
- seed: 5
  solver: {lr: 0.868, dual_lr: 0.5088, rho: 0.08536}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.221}
  errors: [null, null, 0.2295, null, null, null, null, null, 0.2116, null, null]
- seed: 6
  solver: {lr: 0.4699, dual_lr: 0.1264, rho: 0.04104}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.2204}
  errors: [null, null, null, 0.2487, null, 0.2237, 0.2569, null, null, null, 0.2438]
- seed: 7
  solver: {lr: 0.6182, dual_lr: 0.1726, rho: 1.235}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.2246}
  errors: [0.2234, 0.2429, 0.231, 0.2094, 0.2413, null, 0.258, 0.2234, null, 0.2009, 0.2335]
- seed: 8
  solver: {lr: 0.02269, dual_lr: 0.2083, rho: 0.002298}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.2154}
  errors: [null, 0.242, null, 0.2107, 0.2638, null, null, 0.2402, null, null, null]
- seed: 9
  solver: {lr: 0.001353, dual_lr: 1.945, rho: 0.02506}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2168}
  errors: [null, 0.2319, null, null, 0.25, null, null, 0.2393, null, null, 0.2453]
