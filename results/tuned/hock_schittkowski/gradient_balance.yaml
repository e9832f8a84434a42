format: 2
solver: {lr: 0.1128, every: 10}
provenance:
  study: 157091f0a6805db9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    every: [10, 100, 1000]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01287, every: 100}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.1232}
  errors: [null]
- seed: 1
  solver: {lr: 0.03788, every: 100}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.1387}
  errors: [null]
- seed: 2
  solver: {lr: 0.04062, every: 1000}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.1249}
  errors: [null]
- seed: 3
  solver: {lr: 0.8699, every: 100}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.1256}
  errors: [null]
- seed: 4
  solver: {lr: 0.0124, every: 100}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.1253}
  errors: [null]
- seed: 5
  solver: {lr: 0.01958, every: 10}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.1402}
  errors: [null]
- seed: 6
  solver: {lr: 0.1128, every: 10}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.1277}
  errors: [0.0001006]
- seed: 7
  solver: {lr: 0.1235, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.1232}
  errors: [null]
- seed: 8
  solver: {lr: 0.04125, every: 100}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.1258}
  errors: [null]
- seed: 9
  solver: {lr: 0.007267, every: 100}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.1232}
  errors: [null]
