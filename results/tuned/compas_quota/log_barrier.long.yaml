format: 2
solver: {proxy: true, lr: 0.07984, steepness: 0.8909, max_steepness: 3.046}
provenance:
  study: 7a5afb1f9ab11dee
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.07984, steepness: 0.8909, max_steepness: 3.046}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.4405}
  errors: [0.3585, null, 0.4001]
- seed: 1
  solver: {proxy: true, lr: 0.001834, steepness: 0.0904, max_steepness: 12.67}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.4154}
  errors: [0.426, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.1125, steepness: 5.205, max_steepness: 3.165}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.447}
  errors: [0.351, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.003338, steepness: 15.07, max_steepness: 2.869}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.4445}
  errors: [null, 0.3715, 0.3634]
- seed: 4
  solver: {proxy: true, lr: 0.146, steepness: 2.613, max_steepness: 19.59}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.4211}
  errors: [0.4303, 0.4422, null]
- seed: 5
  solver: {proxy: true, lr: 0.5058, steepness: 41.85, max_steepness: 456.8}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.4259}
  errors: [null, 0.3979, null]
- seed: 6
  solver: {proxy: false, lr: 0.01103, steepness: 0.3951, max_steepness: 389.3}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.4502}
  errors: [null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.0004451, steepness: 0.5622, max_steepness: 2.049}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.43}
  errors: [null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.1119, steepness: 2.009, max_steepness: 469.6}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.434}
  errors: [0.399, 0.4044, null]
- seed: 9
  solver: {proxy: true, lr: 0.1328, steepness: 4.557, max_steepness: 15.66}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.4138}
  errors: [null, null, 0.3434]
