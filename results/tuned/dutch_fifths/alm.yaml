format: 2
solver: {proxy: false, lr: 0.01478, dual_lr: 0.6184, rho: 9.709}
provenance:
  study: 43b83e6f9f1ee4e1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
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
  solver: {proxy: true, lr: 0.0249, dual_lr: 0.5087, rho: 0.001544}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.1914}
  errors: [0.2034, 0.1936, 0.3219, 0.2151, null, null, 0.2261, null, null, null, 0.2178]
- seed: 1
  solver: {proxy: true, lr: 0.01001, dual_lr: 2.048, rho: 9.176}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.187}
  errors: [0.212, null, 0.206, 0.2122, null, null, null, null, 0.2026, null, 0.2017]
- seed: 2
  solver: {proxy: false, lr: 0.01024, dual_lr: 0.3356, rho: 0.01358}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.1795}
  errors: [null, 0.2599, 0.193, 0.1964, null, null, null, 0.3504, 0.1959, 0.2037, null]
- seed: 3
  solver: {proxy: true, lr: 0.04348, dual_lr: 5.39, rho: 0.3168}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1842}
  errors: [0.2103, null, null, 0.2155, null, 0.2076, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.04717, dual_lr: 2.973, rho: 11.2}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1784}
  errors: [0.3047, null, null, null, null, null, null, null, 0.1955, null, 0.24]
- seed: 5
  solver: {proxy: false, lr: 0.01478, dual_lr: 0.6184, rho: 9.709}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1825}
  errors: [null, 0.208, null, 0.2074, null, null, null, 0.2045, 0.2248, 0.3604, 0.1968]
- seed: 6
  solver: {proxy: true, lr: 0.0182, dual_lr: 1.244, rho: 0.006018}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1834}
  errors: [0.2032, 0.2153, 0.2246, 0.2047, null, null, 0.295, null, 0.2041, 0.2173, 0.2046]
- seed: 7
  solver: {proxy: false, lr: 0.02774, dual_lr: 0.1928, rho: 23.19}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.1812}
  errors: [null, 0.3405, null, 0.2036, null, null, 0.217, null, 0.2755, null, 0.2138]
- seed: 8
  solver: {proxy: false, lr: 0.02694, dual_lr: 0.9071, rho: 37.19}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1819}
  errors: [null, 0.268, null, 0.1995, 0.2095, null, null, 0.311, 0.2168, 0.2126, 0.251]
- seed: 9
  solver: {proxy: true, lr: 0.03, dual_lr: 0.2152, rho: 0.003063}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.1854}
  errors: [0.3287, null, null, null, 0.2785, 0.1976, 0.1978, 0.317, null, null, 0.2169]
