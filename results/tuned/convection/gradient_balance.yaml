format: 2
solver: {lr: 0.04948, every: 1000}
provenance:
  study: 24e22f3c2ac4c55d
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
  solver: {lr: 0.02107, every: 1000}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.3036}
  errors: [null]
- seed: 1
  solver: {lr: 0.02403, every: 1000}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2982}
  errors: [null]
- seed: 2
  solver: {lr: 0.01364, every: 1000}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.3579}
  errors: [null]
- seed: 3
  solver: {lr: 0.04948, every: 1000}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.4304}
  errors: [null]
- seed: 4
  solver: {lr: 0.07903, every: 100}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.5584}
  errors: [null]
- seed: 5
  solver: {lr: 0.01496, every: 1000}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.4163}
  errors: [null]
- seed: 6
  solver: {lr: 0.01253, every: 1000}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.1596}
  errors: [null]
- seed: 7
  solver: {lr: 0.02486, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.3687}
  errors: [null]
- seed: 8
  solver: {lr: 0.01631, every: 1000}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.7893}
  errors: [null]
- seed: 9
  solver: {lr: 0.01532, every: 1000}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.4014}
  errors: [null]
