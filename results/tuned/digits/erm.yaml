format: 2
solver: {lr: 0.09002}
provenance:
  study: 06fa1465a4bcb795
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08367}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.02786}
  errors: [0.03064, 0.1421, 0.03621, 0.03343, 0.039, 0.3426, 0.03343, 0.07521, 0.03064, 0.09471, 0.03343]
- seed: 1
  solver: {lr: 0.06348}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.03064}
  errors: [0.03064, 0.03621, 0.02228, 0.1003, 0.03064, 0.05014, 0.02786, 0.3287, 0.04178, 0.03343, 0.02507]
- seed: 2
  solver: {lr: 0.07626}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.02786}
  errors: [0.039, 0.03621, 0.1866, 0.02786, 0.03064, 0.02786, 0.08357, 0.02228, 0.05292, 0.02786, 0.3231]
- seed: 3
  solver: {lr: 0.06818}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.02786}
  errors: [0.02507, 0.09471, 0.03343, 0.039, 0.03064, 0.3287, 0.03064, 0.04735, 0.03343, 0.06964, 0.03343]
- seed: 4
  solver: {lr: 0.06977}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.02786}
  errors: [0.03343, 0.03064, 0.06685, 0.02786, 0.039, 0.03343, 0.1309, 0.02786, 0.03621, 0.03343, 0.1086]
- seed: 5
  solver: {lr: 0.08583}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.02507}
  errors: [0.03064, 0.05014, 0.03064, 0.4123, 0.03343, 0.03343, 0.03064, 0.1142, 0.03064, 0.039, 0.03343]
- seed: 6
  solver: {lr: 0.09002}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.03343}
  errors: [0.1031, 0.03343, 0.03621, 0.03064, 0.2758, 0.03343, 0.05014, 0.03064, 0.07242, 0.02786, 0.03621]
- seed: 7
  solver: {lr: 0.05962}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.02786}
  errors: [0.06128, 0.03064, 0.03343, 0.03343, 0.2256, 0.02786, 0.03621, 0.03064, 0.07799, 0.02507, 0.03621]
- seed: 8
  solver: {lr: 0.06315}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.03621}
  errors: [0.03343, 0.03621, 0.02786, 0.07521, 0.02786, 0.03343, 0.03064, 0.1727, 0.02786, 0.03064, 0.02507]
- seed: 9
  solver: {lr: 0.2997}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.03621}
  errors: [0.03621, 0.3064, 0.02786, 0.06128, 0.02786, 0.1643, 0.03343, 0.039, 0.03343, 0.2033, 0.03343]
