format: 2
solver: {lr: 0.0004013}
provenance:
  study: c09bfbfff21be818
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.001511}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.203}
  errors: [0.1583, 0.1804, 0.1543]
- seed: 1
  solver: {lr: 0.0687}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: false, error: 0.2331}
  errors: [0.1944, 0.2084, 0.2265]
- seed: 2
  solver: {lr: 0.002858}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.2155}
  errors: [0.2204, 0.2104, 0.2244]
- seed: 3
  solver: {lr: 0.0004013}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.2306}
  errors: [0.1884, 0.1623, 0.1884]
- seed: 4
  solver: {lr: 0.00208}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.218}
  errors: [0.1924, 0.1784, 0.2184]
- seed: 5
  solver: {lr: 0.0004536}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.208}
  errors: [0.1904, 0.2345, 0.1663]
- seed: 6
  solver: {lr: 0.0002679}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.183}
  errors: [0.1944, 0.2305, 0.1824]
- seed: 7
  solver: {lr: 0.0006042}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.193}
  errors: [0.2104, 0.2204, 0.1683]
- seed: 8
  solver: {lr: 0.3206}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.2231}
  errors: [0.1844, 0.1844, 0.2184]
- seed: 9
  solver: {lr: 0.1171}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2306}
  errors: [0.2345, 0.2425, 0.1924]
