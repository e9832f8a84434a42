format: 2
solver: {lr: 0.08906, steepness: 1.169, max_steepness: 157.4}
provenance:
  study: 0a49340f4c447151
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
  solver: {lr: 0.1148, steepness: 9.114, max_steepness: 6.787}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.0195}
  errors: [0.03343, null, 0.03343, null, null, null, 0.03064, null, null, null, 0.03621]
- seed: 1
  solver: {lr: 0.07444, steepness: 2.011, max_steepness: 56.82}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.02507}
  errors: [null, 0.03621, null, null, null, 0.03343, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05829, steepness: 12.42, max_steepness: 28.15}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.02507}
  errors: [null, 0.02507, null, null, null, null, null, 0.03621, null, 0.03621, null]
- seed: 3
  solver: {lr: 0.03894, steepness: 3.115, max_steepness: 4.736}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.02786}
  errors: [null, null, null, null, null, 0.02786, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1206, steepness: 2.923, max_steepness: 351.9}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 0.02507}
  errors: [null, 0.02786, null, null, null, 0.03343, null, null, null, 0.02786, 0.03621]
- seed: 5
  solver: {lr: 0.2106, steepness: 0.2313, max_steepness: 30.97}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: true, error: 0.02507}
  errors: [null, 0.02507, null, 0.03621, null, null, null, 0.02228, null, 0.0195, null]
- seed: 6
  solver: {lr: 0.07642, steepness: 131.3, max_steepness: 1880.0}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, 0.02228, null, null]
- seed: 7
  solver: {lr: 0.09874, steepness: 1.294, max_steepness: 67.27}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.01671}
  errors: [null, null, 0.03343, null, null, null, null, null, null, null, 0.02228]
- seed: 8
  solver: {lr: 0.08906, steepness: 1.169, max_steepness: 157.4}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 0.03343}
  errors: [null, null, null, 0.039, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.08617, steepness: 1.783, max_steepness: 439.4}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.0195}
  errors: [null, null, null, 0.03064, null, null, null, null, null, null, null]
