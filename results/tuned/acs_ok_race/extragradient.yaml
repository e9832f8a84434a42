format: 2
solver: {lr: 0.02299, dual_lr: 0.214}
provenance:
  study: d1950629a6971eb5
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
  solver: {lr: 0.07437, dual_lr: 0.585}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.2132}
  errors: [null, 0.2087, null, null, 0.2312, 0.2049, null, null, null, null, 0.2426]
- seed: 1
  solver: {lr: 0.008174, dual_lr: 0.06974}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, null, 0.2467, null, 0.2058, null, null, 0.21, 0.2183, null]
- seed: 2
  solver: {lr: 0.02364, dual_lr: 0.4599}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.2154}
  errors: [null, null, 0.2147, 0.2219, null, 0.2339, null, null, 0.2029, null, null]
- seed: 3
  solver: {lr: 0.01438, dual_lr: 0.2293}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.2165}
  errors: [null, 0.2096, 0.2333, null, null, null, null, 0.2054, 0.2319, null, null]
- seed: 4
  solver: {lr: 0.02299, dual_lr: 0.214}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.2121}
  errors: [0.208, null, null, null, 0.2333, null, null, 0.2109, null, null, 0.2433]
- seed: 5
  solver: {lr: 0.06632, dual_lr: 0.05376}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.2148}
  errors: [0.2056, null, null, 0.2004, 0.2295, null, null, 0.2047, null, null, 0.2431]
- seed: 6
  solver: {lr: 0.05687, dual_lr: 0.5609}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2148}
  errors: [null, null, 0.2462, null, null, 0.2469, null, 0.2056, 0.2192, null, 0.2453]
- seed: 7
  solver: {lr: 0.2674, dual_lr: 0.3464}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.207}
  errors: [0.2469, null, 0.2263, 0.2009, null, null, null, null, 0.229, null, null]
- seed: 8
  solver: {lr: 0.1004, dual_lr: 0.1463}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.2112}
  errors: [null, null, 0.2248, null, null, null, null, 0.2038, 0.2388, null, null]
- seed: 9
  solver: {lr: 0.01491, dual_lr: 0.2062}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.2084}
  errors: [null, 0.2058, null, 0.1969, 0.2471, null, null, 0.2145, null, null, 0.2402]
