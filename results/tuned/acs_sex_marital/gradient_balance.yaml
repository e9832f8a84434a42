format: 2
solver: {lr: 0.001624, every: 100}
provenance:
  study: fc0e5d44abd7b2df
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
  solver: {lr: 0.003, every: 1000}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.3615}
  errors: [0.394]
- seed: 1
  solver: {lr: 0.001553, every: 100}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.4009}
  errors: [0.3887]
- seed: 2
  solver: {lr: 0.003, every: 1000}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.3291}
  errors: [0.4217]
- seed: 3
  solver: {lr: 0.003, every: 1000}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.3469}
  errors: [0.3741]
- seed: 4
  solver: {lr: 0.00591, every: 1000}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.3834}
  errors: [0.3642]
- seed: 5
  solver: {lr: 0.002368, every: 100}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: 0.3579}
  errors: [0.3348]
- seed: 6
  solver: {lr: 0.003347, every: 1000}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.3491}
  errors: [0.3961]
- seed: 7
  solver: {lr: 0.00469, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.3803}
  errors: [null]
- seed: 8
  solver: {lr: 0.003, every: 1000}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.3334}
  errors: [null]
- seed: 9
  solver: {lr: 0.001624, every: 100}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.3469}
  errors: [null]
