format: 2
solver: {lr: 0.1926, steepness: 38.52, max_steepness: 510.1}
provenance:
  study: 511f0f3a839a59d9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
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
  solver: {lr: 0.06541, steepness: 245.3, max_steepness: 29.54}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 21.39}
  errors: [null, 60.75, 10.13, 21.74, null, 48.39, null, null, 9.895, 62.34, null]
- seed: 1
  solver: {lr: 0.01802, steepness: 26.5, max_steepness: 1130.0}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 21.52}
  errors: [45.83, null, null, null, 60.96, null, 20.7, null, 56.09, null, 31.2]
- seed: 2
  solver: {lr: 0.3742, steepness: 35.93, max_steepness: 38.09}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 20.43}
  errors: [null, 43.4, 11.45, null, null, 59.93, null, 19.05, null, 54.54, 12.06]
- seed: 3
  solver: {lr: 0.3947, steepness: 27.21, max_steepness: 24.78}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 20.11}
  errors: [64.53, null, 34.48, null, 58.27, null, 34.04, 9.159, 62.64, null, 21.77]
- seed: 4
  solver: {lr: 0.1926, steepness: 38.52, max_steepness: 510.1}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 19.54}
  errors: [64.1, null, 28.12, null, 55.33, 9.622, 27.31, null, 61.4, null, 19.6]
- seed: 5
  solver: {lr: 0.1355, steepness: 18.75, max_steepness: 2147.0}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 19.45}
  errors: [null, 26.6, null, 63.09, 9.371, 26.12, null, 53.13, null, 23.28, 10.3]
- seed: 6
  solver: {lr: 0.1174, steepness: 26.06, max_steepness: 31.76}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 20.23}
  errors: [null, 21.32, null, 58.88, null, null, 9.341, 37.95, null, 23.97, null]
- seed: 7
  solver: {lr: 0.008161, steepness: 2.39, max_steepness: 0.7179}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 20.12}
  errors: [22.79, null, 50.99, null, 22.95, null, 61.46, null, 9.556, null, 37.66]
- seed: 8
  solver: {lr: 0.02575, steepness: 26.27, max_steepness: 29.23}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 19.46}
  errors: [56.18, null, 13.92, null, 63.94, null, 29.7, null, 45.2, null, null]
- seed: 9
  solver: {lr: 0.03841, steepness: 65.07, max_steepness: 406.7}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 19.1}
  errors: [65.03, null, 24.0, null, 52.37, null, 15.35, null, 66.71, null, 38.64]
