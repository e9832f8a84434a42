format: 2
solver: {lr: 0.1427, dual_lr: 0.7743}
provenance:
  study: 11723201a280c35b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.8614, dual_lr: 2.69}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: -13.16}
  errors: [null, null, null, null, null, -5.938, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02556, dual_lr: 0.132}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: -15.49}
  errors: [-5.762, null, null, null, null, null, -5.354, null, null, null, null]
- seed: 2
  solver: {lr: 0.08902, dual_lr: 0.2772}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: -13.31}
  errors: [null, null, null, -8.247, null, -5.47, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1324, dual_lr: 0.2385}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: -12.08}
  errors: [null, null, null, -8.446, null, null, -6.574, null, null, -7.331, null]
- seed: 4
  solver: {lr: 0.0806, dual_lr: 0.1538}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: -11.54}
  errors: [-5.563, null, -8.985, null, null, null, -7.197, null, -8.357, null, null]
- seed: 5
  solver: {lr: 0.1067, dual_lr: 0.291}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: -11.89}
  errors: [null, null, -7.327, null, null, null, null, null, -4.637, null, null]
- seed: 6
  solver: {lr: 0.1427, dual_lr: 0.7743}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: -10.49}
  errors: [-9.571, null, null, null, null, null, -9.77, null, null, null, -9.433]
- seed: 7
  solver: {lr: 0.2308, dual_lr: 0.1505}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: -13.02}
  errors: [-8.036, -7.505, null, null, null, null, -6.6, null, null, null, -8.522]
- seed: 8
  solver: {lr: 0.05721, dual_lr: 0.102}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: -13.7}
  errors: [null, null, null, null, -7.087, null, -8.311, null, null, null, -8.15]
- seed: 9
  solver: {lr: 0.4641, dual_lr: 0.9618}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: -13.36}
  errors: [null, null, -8.657, null, null, null, null, null, -3.634, null, null]
