format: 2
solver: {lr: 0.06704, every: 10}
provenance:
  study: 7a786bf1e42f3eef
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
  solver: {lr: 0.3095, every: 100}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.1443}
  errors: [0.1362]
- seed: 1
  solver: {lr: 0.03381, every: 1000}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.1446}
  errors: [null]
- seed: 2
  solver: {lr: 0.2579, every: 100}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.1447}
  errors: [0.1362]
- seed: 3
  solver: {lr: 0.06704, every: 10}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.145}
  errors: [0.1357]
- seed: 4
  solver: {lr: 0.01221, every: 1000}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.1448}
  errors: [null]
- seed: 5
  solver: {lr: 0.09671, every: 1000}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.1444}
  errors: [0.137]
- seed: 6
  solver: {lr: 0.04885, every: 10}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.1451}
  errors: [0.1378]
- seed: 7
  solver: {lr: 0.3453, every: 1000}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.1445}
  errors: [null]
- seed: 8
  solver: {lr: 0.03341, every: 1000}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.1454}
  errors: [null]
- seed: 9
  solver: {lr: 0.01961, every: 1000}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.1448}
  errors: [null]
