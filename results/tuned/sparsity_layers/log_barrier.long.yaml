format: 2
solver: {lr: 0.03112, steepness: 0.9111, max_steepness: 474.2}
provenance:
  study: 17eb9a3ea86448f6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.02737, steepness: 1.426, max_steepness: 247.3}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.2768}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2014}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2358}
  errors: [null, 0.1948, null]
- seed: 3
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.2142}
  errors: [null, null, 0.2268]
- seed: 4
  solver: {lr: 0.03112, steepness: 0.9111, max_steepness: 474.2}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2381}
  errors: [null, null, 0.2727]
- seed: 5
  solver: {lr: 0.07424, steepness: 0.06872, max_steepness: 18.67}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.2801}
  errors: [null, null, 0.1808]
- seed: 6
  solver: {lr: 0.05895, steepness: 2.503, max_steepness: 251.1}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: true, error: 0.3777}
  errors: [null, 0.2128, null]
- seed: 7
  solver: {lr: 0.01734, steepness: 0.424, max_steepness: 23.91}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.3281}
  errors: [null, null, 0.1548]
- seed: 8
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.2407}
  errors: [0.6244, null, null]
- seed: 9
  solver: {lr: 0.03631, steepness: 0.1956, max_steepness: 253.8}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.2351}
  errors: [0.1668, null, null]
