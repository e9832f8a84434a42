format: 2
solver: {lr: 0.03035, dual_lr: 0.06775, kp: 1.446, nu: 0.1533}
provenance:
  study: ae80486a1b4737e1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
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
  solver: {lr: 0.04166, dual_lr: 0.0144, kp: 2.82, nu: 0.4492}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2175}
  errors: [0.2272, 0.214, null, 0.2077, 0.2124, null, 0.2277, 0.204, null, 0.2184, null]
- seed: 1
  solver: {lr: 0.04228, dual_lr: 15.11, kp: 3.086, nu: 0.482}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.2264}
  errors: [null, null, 0.2304, null, 0.2315, 0.3831, null, 0.214, 0.2278, null, 0.2322]
- seed: 2
  solver: {lr: 0.1531, dual_lr: 0.4935, kp: 0.7383, nu: 0.03157}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: true, error: 0.2279}
  errors: [0.2074, 0.2126, 0.2121, null, null, 0.2228, null, null, 0.205, null, 0.2118]
- seed: 3
  solver: {lr: 0.03195, dual_lr: 0.981, kp: 0.2933, nu: 0.5212}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2214}
  errors: [null, 0.2291, 0.2208, null, 0.2103, 0.2293, null, 0.22, 0.2164, 0.3146, null]
- seed: 4
  solver: {lr: 0.02567, dual_lr: 3.028, kp: 2.125, nu: 0.2033}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: 0.23}
  errors: [0.2239, 0.2103, null, 0.2124, 0.2207, 0.2199, 0.2147, null, null, 0.2181, 0.2157]
- seed: 5
  solver: {lr: 0.01889, dual_lr: 0.05869, kp: 0.7033, nu: 0.05997}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.2238}
  errors: [0.2572, 0.2009, 0.2219, null, 0.2308, 0.209, null, 0.2671, 0.2234, null, 0.2243]
- seed: 6
  solver: {lr: 0.04129, dual_lr: 10.29, kp: 0.02163, nu: 0.7834}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.2268}
  errors: [0.2274, 0.2153, 0.2339, null, 0.2171, null, null, 0.2155, 0.2212, null, 0.2316]
- seed: 7
  solver: {lr: 0.03035, dual_lr: 0.06775, kp: 1.446, nu: 0.1533}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.2257}
  errors: [0.2035, null, 0.2127, 0.2336, null, 0.215, 0.2119, null, null, 0.2187, null]
- seed: 8
  solver: {lr: 0.02856, dual_lr: 13.22, kp: 0.004359, nu: 0.4155}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.2252}
  errors: [0.2262, 0.2293, 0.2067, null, null, 0.2111, null, 0.2316, 0.2189, null, 0.2147]
- seed: 9
  solver: {lr: 0.09064, dual_lr: 0.05395, kp: 0.06512, nu: 0.4756}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2186}
  errors: [null, 0.221, null, 0.2278, 0.2049, null, 0.2137, 0.2293, null, 0.2161, 0.2059]
