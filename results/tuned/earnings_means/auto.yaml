format: 2
solver: {}
provenance:
  study: 7fd8f922bb6c39ab
  made_for:
    solver: {version: 2, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space: {}
  held: {}
  trials: 1
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 8.939}
  errors: []
- seed: 1
  solver: {}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 8.934}
  errors: []
- seed: 2
  solver: {}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 8.857}
  errors: []
- seed: 3
  solver: {}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 8.826}
  errors: []
- seed: 4
  solver: {}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 8.918}
  errors: []
- seed: 5
  solver: {}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 8.948}
  errors: []
- seed: 6
  solver: {}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 8.906}
  errors: []
- seed: 7
  solver: {}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 8.901}
  errors: []
- seed: 8
  solver: {}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 8.808}
  errors: []
- seed: 9
  solver: {}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 8.95}
  errors: []
