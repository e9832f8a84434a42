format: 2
solver: {lr: 0.01915, dual_lr: 0.1309, rho: 21.81}
provenance:
  study: bded34112be62e54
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
  solver: {lr: 0.01149, dual_lr: 4.437, rho: 12.94}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2231}
  errors: [0.2241, 0.3219, null, 0.2228, 0.2194, null, 0.2355, 0.2262, 0.2184, null, 0.2361]
- seed: 1
  solver: {lr: 0.02784, dual_lr: 10.96, rho: 0.7758}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2228}
  errors: [null, 0.235, 0.2165, 0.2322, 0.212, null, 0.226, 0.2415, null, 0.2156, 0.2261]
- seed: 2
  solver: {lr: 0.1182, dual_lr: 0.225, rho: 4.104}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.22}
  errors: [null, 0.2137, 0.2245, null, 0.2194, null, null, 0.2119, 0.2246, null, 0.233]
- seed: 3
  solver: {lr: 0.01915, dual_lr: 0.1309, rho: 21.81}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2186}
  errors: [null, 0.2138, null, null, 0.2249, 0.2136, 0.2098, 0.229, null, 0.2267, 0.2127]
- seed: 4
  solver: {lr: 0.05485, dual_lr: 8.223, rho: 4.596}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.221}
  errors: [0.2127, 0.2244, 0.3526, 0.2093, 0.2173, null, 0.2171, null, null, 0.2184, 0.2228]
- seed: 5
  solver: {lr: 0.05395, dual_lr: 0.1742, rho: 23.82}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.2214}
  errors: [null, null, 0.2291, null, 0.2231, 0.2251, 0.2305, 0.2231, 0.2172, null, 0.2223]
- seed: 6
  solver: {lr: 0.02359, dual_lr: 0.0648, rho: 26.39}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.2227}
  errors: [null, 0.2304, 0.2223, null, 0.2126, 0.2257, null, 0.2207, 0.2109, 0.2492, 0.2255]
- seed: 7
  solver: {lr: 0.06356, dual_lr: 2.135, rho: 11.59}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.2223}
  errors: [0.227, 0.2527, 0.2224, 0.2167, null, 0.2207, 0.2242, null, 0.216, 0.2293, null]
- seed: 8
  solver: {lr: 0.1179, dual_lr: 0.015, rho: 2.864}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.2227}
  errors: [0.2396, null, 0.2245, 0.2147, null, 0.2128, 0.2301, null, 0.2149, 0.2218, null]
- seed: 9
  solver: {lr: 0.02704, dual_lr: 2.326, rho: 21.84}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.2157}
  errors: [0.2224, null, 0.2228, 0.2166, null, 0.2246, 0.2203, null, 0.2143, 0.2231, null]
