format: 2
solver: {lr: 0.0005214, steepness: 2.497, max_steepness: 7.852}
provenance:
  study: e8ccc8b714f9ca38
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0005214, steepness: 2.497, max_steepness: 7.852}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.193}
  errors: [0.193, null, 0.1834]
- seed: 1
  solver: {lr: 0.000361, steepness: 107.4, max_steepness: 1.837}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.1879}
  errors: [0.161, null, 0.1831]
- seed: 2
  solver: {lr: 0.009438, steepness: 0.167, max_steepness: 3.032}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: true, error: 0.2093}
  errors: [0.1782, null, 0.2031]
- seed: 3
  solver: {lr: 0.2569, steepness: 0.818, max_steepness: 2.281}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: true, error: 0.1945}
  errors: [0.1876, null, 0.2262]
- seed: 4
  solver: {lr: 0.001803, steepness: 0.1188, max_steepness: 82.83}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1988}
  errors: [0.2153, 0.2343, null]
- seed: 5
  solver: {lr: 0.002032, steepness: 4.099, max_steepness: 6.472}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.1991}
  errors: [0.2208, 0.1853, null]
- seed: 6
  solver: {lr: 0.008429, steepness: 59.54, max_steepness: 18.02}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.2104}
  errors: [0.1908, 0.1978, 0.1952]
- seed: 7
  solver: {lr: 0.0004632, steepness: 0.216, max_steepness: 50.48}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.2048}
  errors: [0.1944, 0.2145, 0.193]
- seed: 8
  solver: {lr: 0.0163, steepness: 70.86, max_steepness: 15.51}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.208}
  errors: [0.2148, 0.2405, 0.2099]
- seed: 9
  solver: {lr: 0.0004069, steepness: 14.65, max_steepness: 2.835}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.2004}
  errors: [0.2045, 0.2071, 0.1888]
