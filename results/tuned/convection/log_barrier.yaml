format: 2
solver: {lr: 0.04306, steepness: 0.8198, max_steepness: 318.4}
provenance:
  study: 132805de5dae457d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05194, steepness: 1.098, max_steepness: 298.0}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1153}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02456, steepness: 6.279, max_steepness: 181.2}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.07885}
  errors: [null, null, null, null, null, null, 0.02135, null, null, null, null]
- seed: 2
  solver: {lr: 0.02853, steepness: 0.7317, max_steepness: 365.1}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.1643}
  errors: [null, null, null, 0.0345, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01171, steepness: 6.807, max_steepness: 165.1}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.09446}
  errors: [null, null, null, null, null, null, null, null, null, 0.05323, null]
- seed: 4
  solver: {lr: 0.01711, steepness: 15.39, max_steepness: 43.47}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.2737}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09206, steepness: 14.39, max_steepness: 303.7}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2334}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03035, steepness: 1.367, max_steepness: 1254.0}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.1283}
  errors: [null, null, null, null, 0.05805, null, null, null, 0.02625, null, null]
- seed: 7
  solver: {lr: 0.05577, steepness: 11.86, max_steepness: 272.5}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, 0.02473, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04306, steepness: 0.8198, max_steepness: 318.4}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.242}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04157, steepness: 0.07801, max_steepness: 35.09}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.3019}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
