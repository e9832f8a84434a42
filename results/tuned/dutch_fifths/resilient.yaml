format: 2
solver: {proxy: true, lr: 0.02433, dual_lr: 8.8, cost: 112.2}
provenance:
  study: 844cd315ec9811f5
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
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.06559, dual_lr: 0.8156, cost: 17.14}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.1912}
  errors: [null, 0.3213, null, null, null, null, 0.2015, 0.2622, null, null, 0.3049]
- seed: 1
  solver: {proxy: true, lr: 0.02433, dual_lr: 8.8, cost: 112.2}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.1864}
  errors: [null, null, null, 0.1949, null, null, 0.1965, null, 0.2752, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.01078, dual_lr: 9.204, cost: 292.7}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.1798}
  errors: [null, null, null, null, 0.1978, null, null, 0.2064, null, 0.2041, null]
- seed: 3
  solver: {proxy: true, lr: 0.1414, dual_lr: 4.184, cost: 531.2}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.1842}
  errors: [null, null, null, null, null, null, null, 0.316, null, 0.2254, null]
- seed: 4
  solver: {proxy: true, lr: 0.00317, dual_lr: 2.595, cost: 26.9}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1772}
  errors: [0.2047, null, null, null, null, null, null, null, 0.2061, null, 0.2101]
- seed: 5
  solver: {proxy: true, lr: 0.01478, dual_lr: 7.144, cost: 12.63}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.1831}
  errors: [null, null, null, null, null, null, null, null, null, 0.2043, 0.3682]
- seed: 6
  solver: {proxy: false, lr: 0.1602, dual_lr: 0.4147, cost: 0.7955}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.1831}
  errors: [0.2107, 0.2103, null, null, null, 0.2901, 0.2195, null, null, null, 0.2477]
- seed: 7
  solver: {proxy: false, lr: 0.00639, dual_lr: 18.0, cost: 11.26}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.1815}
  errors: [null, 0.2062, null, null, null, 0.2449, 0.1965, null, 0.2007, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.05769, dual_lr: 0.2076, cost: 122.7}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.1812}
  errors: [null, 0.2028, null, 0.2783, 0.2239, null, 0.2122, null, 0.2333, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.003721, dual_lr: 5.387, cost: 47.79}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.1855}
  errors: [0.3856, null, 0.1989, null, null, null, 0.2779, null, null, 0.3085, null]
