format: 2
solver: {lr: 0.0948, steepness: 0.05177, max_steepness: 2.373}
provenance:
  study: bc021bb647a43cb8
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
  solver: {lr: 0.1402, steepness: 0.2962, max_steepness: 398.3}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.02786}
  errors: [null, 0.02786, null, null, null, 0.02228, null, null, null, 0.03064, null]
- seed: 1
  solver: {lr: 0.0948, steepness: 0.05177, max_steepness: 2.373}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.02507}
  errors: [0.03621, null, null, null, 0.02786, null, null, null, 0.01671, null, null]
- seed: 2
  solver: {lr: 0.05287, steepness: 0.1609, max_steepness: 216.6}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.02507}
  errors: [0.03064, null, null, 0.03064, 0.02228, null, null, null, 0.0195, null, null]
- seed: 3
  solver: {lr: 0.1072, steepness: 0.04324, max_steepness: 12.59}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 0.0195}
  errors: [0.02507, null, null, null, 0.03064, null, null, null, 0.02228, null, null]
- seed: 4
  solver: {lr: 0.03128, steepness: 4.879, max_steepness: 91.75}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.0195}
  errors: [0.02786, null, null, null, 0.02507, null, null, null, 0.03064, null, null]
- seed: 5
  solver: {lr: 0.07309, steepness: 0.06257, max_steepness: 0.9741}
  seeds: [6000]
  best_trial: 12
  untuned: {solved: true, error: 0.0195}
  errors: [null, null, 0.02786, null, 0.02786, null, 0.03064, null, null, 0.03343, 0.0195]
- seed: 6
  solver: {lr: 0.1102, steepness: 2.171, max_steepness: 9.986}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.02786}
  errors: [null, 0.03064, null, null, null, 0.02507, 0.03621, null, null, 0.03064, null]
- seed: 7
  solver: {lr: 0.1259, steepness: 48.54, max_steepness: 1.553}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.02507}
  errors: [null, null, null, 0.02228, 0.03064, null, null, 0.0195, null, null, null]
- seed: 8
  solver: {lr: 0.03266, steepness: 0.185, max_steepness: 25.25}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.03343}
  errors: [null, null, null, 0.02228, null, null, null, 0.02228, null, 0.03343, null]
- seed: 9
  solver: {lr: 0.07065, steepness: 0.5084, max_steepness: 9.571}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.01671}
  errors: [null, 0.02507, null, 0.02507, null, 0.02228, null, null, null, 0.0195, null]
