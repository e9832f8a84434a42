format: 2
solver: {lr: 0.05875, dual_lr: 0.194, rho: 0.009468}
provenance:
  study: 856165676101a66b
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
  solver: {lr: 0.01797, dual_lr: 0.1531, rho: 0.4327}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2073}
  errors: [null, 0.2047, null, 0.2377, null, null, 0.2643, 0.217, null, 0.2449, 0.2094]
- seed: 1
  solver: {lr: 0.04545, dual_lr: 0.02049, rho: 1.242}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.2098}
  errors: [null, null, null, null, 0.2056, 0.242, null, 0.202, 0.2237, null, null]
- seed: 2
  solver: {lr: 0.05976, dual_lr: 0.1045, rho: 1.575}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.2065}
  errors: [0.2328, 0.2065, null, null, 0.2033, null, 0.2565, 0.2018, null, 0.2067, null]
- seed: 3
  solver: {lr: 0.02147, dual_lr: 0.1924, rho: 1.292}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, null, null, null, 0.2109, 0.2067, null, null, 0.221, null]
- seed: 4
  solver: {lr: 0.01223, dual_lr: 0.2571, rho: 0.2246}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.2118, null, 0.2272, null, null, null, 0.2393, null, null]
- seed: 5
  solver: {lr: 0.01348, dual_lr: 0.1583, rho: 0.4443}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, 0.2257, 0.2076, null, 0.2344, 0.204, null, 0.2368, 0.2127, null]
- seed: 6
  solver: {lr: 0.05875, dual_lr: 0.194, rho: 0.009468}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.2121}
  errors: [null, null, 0.2491, null, null, 0.2181, null, 0.2002, 0.2172, null, 0.2212]
- seed: 7
  solver: {lr: 0.01467, dual_lr: 0.02334, rho: 0.003572}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.2065}
  errors: [null, 0.2051, 0.2304, null, 0.2007, null, null, null, 0.2156, null, 0.229]
- seed: 8
  solver: {lr: 0.01585, dual_lr: 0.2345, rho: 0.114}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2095}
  errors: [null, null, null, null, 0.2375, null, 0.2056, null, null, 0.2022, 0.2121]
- seed: 9
  solver: {lr: 0.01708, dual_lr: 0.1744, rho: 0.3636}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.2076}
  errors: [0.1991, 0.2333, null, 0.1967, 0.2299, null, 0.2036, 0.2308, null, null, null]
