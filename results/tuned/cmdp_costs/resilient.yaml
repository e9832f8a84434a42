format: 2
solver: {lr: 0.2299, dual_lr: 2.096, cost: 22.6}
provenance:
  study: c762fc1f507168d3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1634, dual_lr: 3.029, cost: 1.112}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: -15.35}
  errors: [null, -7.119, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.16, dual_lr: 5.652, cost: 95.68}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: -14.93}
  errors: [null, null, null, null, null, null, null, -6.485, null, null, -8.698]
- seed: 2
  solver: {lr: 0.4822, dual_lr: 1.433, cost: 22.73}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: -16.68}
  errors: [null, -7.143, null, null, null, null, null, -6.478, null, null, null]
- seed: 3
  solver: {lr: 0.02823, dual_lr: 19.38, cost: 118.8}
  seeds: [4000]
  best_trial: 11
  untuned: {solved: false, error: -18.25}
  errors: [null, null, null, -6.72, null, null, null, null, null, -7.056, null]
- seed: 4
  solver: {lr: 0.1522, dual_lr: 1.48, cost: 0.298}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: -19.3}
  errors: [null, null, null, -7.571, null, null, null, null, null, -6.531, null]
- seed: 5
  solver: {lr: 0.2299, dual_lr: 2.096, cost: 22.6}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: -12.94}
  errors: [null, -7.896, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.009061, dual_lr: 1.87, cost: 59.63}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: -13.83}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.8257, dual_lr: 3.8, cost: 279.3}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: -16.0}
  errors: [null, null, null, null, null, null, -7.992, null, null, null, null]
- seed: 8
  solver: {lr: 0.3509, dual_lr: 1.511, cost: 4.462}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: -15.14}
  errors: [null, null, null, -8.849, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1507, dual_lr: 0.9096, cost: 0.1136}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: -13.19}
  errors: [null, null, null, null, null, null, null, null, null, -4.454, null]
