format: 2
solver: {lr: 0.02085, dual_lr: 0.2779}
provenance:
  study: b9e905cfd7b75a98
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.02085, dual_lr: 0.2779}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: true, error: 0.7255}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.706]
- seed: 1
  solver: {lr: 0.0105, dual_lr: 0.09444}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.7375}
  errors: [null, null, null, null, null, null, null, null, 0.7275, null, null]
- seed: 2
  solver: {lr: 0.01869, dual_lr: 0.005919}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.712}
  errors: [null, null, 0.732, null, null, null, 0.717, null, null, null, 0.721]
- seed: 3
  solver: {lr: 0.01064, dual_lr: 0.729}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.7565}
  errors: [null, null, null, null, null, 0.7425, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01419, dual_lr: 0.6311}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.7575}
  errors: [null, null, 0.7255, null, null, 0.746, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02, dual_lr: 0.01}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.7445}
  errors: [null, null, 0.736, null, null, null, 0.756, null, null, null, null]
- seed: 6
  solver: {lr: 0.03468, dual_lr: 0.3832}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: false, error: 0.731}
  errors: [0.7585, null, null, null, null, null, null, null, 0.7285, null, null]
- seed: 7
  solver: {lr: 0.01357, dual_lr: 0.2548}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.74}
  errors: [null, null, 0.751, null, null, 0.7335, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01381, dual_lr: 0.004896}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: true, error: 0.7265}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.009233, dual_lr: 0.03947}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.724}
  errors: [null, null, null, 0.7325, null, null, null, null, null, null, null]
