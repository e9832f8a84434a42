format: 2
solver: {proxy: true, lr: 0.01799, constraint_lr: 0.03932, threshold: 0.0745}
provenance:
  study: 86c4e2a683649093
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 9abc071a6b294ca9, problem: 58685c1684d6fe60}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1126, constraint_lr: 0.01387, threshold: 0.001912}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2683}
  errors: [null, 0.1065, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01799, constraint_lr: 0.03932, threshold: 0.0745}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.2357}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.04104, constraint_lr: 0.01162, threshold: 0.00116}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1942}
  errors: [null, null, null, null, null, null, null, null, 0.112, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.03936, constraint_lr: 0.04953, threshold: 0.1173}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2468}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.01183, constraint_lr: 0.04828, threshold: 0.1984}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.5712}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.03171, constraint_lr: 0.01695, threshold: 0.01992}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2005}
  errors: [null, null, 0.1082, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.03176, constraint_lr: 0.007016, threshold: 0.002784}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2058}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.02415, constraint_lr: 0.01162, threshold: 0.07739}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.1566}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.7871, constraint_lr: 0.06381, threshold: 1.802e-06}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.2223}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.0361, constraint_lr: 0.008225, threshold: 0.00762}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 0.1157}
  errors: [0.1088, null, null, null, null, null, null, null, null, null, 0.1118]
