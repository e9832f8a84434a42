format: 2
solver: {lr: 0.04308, dual_lr: 11.89}
provenance:
  study: 2219d9def0cba703
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03641, dual_lr: 0.0233}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: -10.87}
  errors: [-7.511, -6.533, null]
- seed: 1
  solver: {lr: 0.05443, dual_lr: 0.1026}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: -8.692}
  errors: [-9.155, null, null]
- seed: 2
  solver: {lr: 0.1345, dual_lr: 0.8228}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: -9.199}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.003176, dual_lr: 0.03708}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: -10.36}
  errors: [-5.279, null, null]
- seed: 4
  solver: {lr: 0.0666, dual_lr: 2.488}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: -10.04}
  errors: [-8.957, null, null]
- seed: 5
  solver: {lr: 0.04308, dual_lr: 11.89}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: -10.6}
  errors: [null, null, -9.601]
- seed: 6
  solver: {lr: 0.01858, dual_lr: 9.07}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: -9.803}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.05476, dual_lr: 0.1013}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: -8.721}
  errors: [-5.657, -8.579, null]
- seed: 8
  solver: {lr: 0.009519, dual_lr: 3.584}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: -9.341}
  errors: [-4.31, null, null]
- seed: 9
  solver: {lr: 0.05432, dual_lr: 3.058}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: -8.018}
  errors: [null, null, -9.643]
