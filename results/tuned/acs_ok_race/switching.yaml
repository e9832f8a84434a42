format: 2
solver: {lr: 0.007839, constraint_lr: 0.02957, threshold: 0.0001658}
provenance:
  study: ad52baca168292dc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.004056, constraint_lr: 0.008909, threshold: 6.388e-05}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.2171}
  errors: [null, null, null, null, null, null, 0.2156, null, null, null, null]
- seed: 1
  solver: {lr: 0.008969, constraint_lr: 0.0204, threshold: 9.184e-06}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.2146}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05832, constraint_lr: 0.04596, threshold: 0.0002863}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.2215}
  errors: [0.2031, null, null, null, null, 0.225, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01584, constraint_lr: 0.01631, threshold: 0.0002447}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.2143}
  errors: [null, null, null, null, null, 0.2165, 0.2071, null, null, 0.2127, null]
- seed: 4
  solver: {lr: 0.01584, constraint_lr: 0.0604, threshold: 0.0001015}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2176}
  errors: [null, null, 0.2107, null, null, 0.2031, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.001858, constraint_lr: 0.01747, threshold: 0.0005777}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, 0.2328, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.008892, constraint_lr: 0.01246, threshold: 9.866e-05}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 0.2478}
  errors: [null, null, null, null, 0.2382, null, null, null, null, null, 0.2096]
- seed: 7
  solver: {lr: 0.007839, constraint_lr: 0.02957, threshold: 0.0001658}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, null, 0.2125, null, null, 0.2092, null, null, null, null]
- seed: 8
  solver: {lr: 0.001217, constraint_lr: 0.002202, threshold: 2.9e-05}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.2199}
  errors: [null, null, null, null, null, null, 0.2076, null, null, null, 0.2348]
- seed: 9
  solver: {lr: 0.00103, constraint_lr: 0.01629, threshold: 0.001437}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.2249}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
