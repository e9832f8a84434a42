format: 2
solver: {lr: 0.08955, dual_lr: 0.309, cost: 227.6}
provenance:
  study: 555ab7a4f89d3b1c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.08916, dual_lr: 0.5459, cost: 218.7}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, null, null, 0.03621, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.09061, dual_lr: 0.964, cost: 29.68}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.02228}
  errors: [null, 0.02507, null, null, null, 0.02507, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01857, dual_lr: 0.07072, cost: 0.7057}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.02786}
  errors: [null, 0.03621, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07917, dual_lr: 0.03051, cost: 4.845}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, 0.039, null, 0.02786, 0.03343, null, null, 0.02786, null]
- seed: 4
  solver: {lr: 0.103, dual_lr: 0.07256, cost: 0.3922}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.01671}
  errors: [null, null, null, 0.03064, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1324, dual_lr: 0.2839, cost: 36.56}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, 0.0195, null, 0.03621, null]
- seed: 6
  solver: {lr: 0.08526, dual_lr: 0.04826, cost: 498.1}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.0195}
  errors: [null, 0.03343, null, null, null, null, null, 0.03621, null, null, 0.03621]
- seed: 7
  solver: {lr: 0.1269, dual_lr: 0.1478, cost: 33.6}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.02507}
  errors: [null, null, null, null, null, 0.03343, null, null, null, 0.02228, null]
- seed: 8
  solver: {lr: 0.07876, dual_lr: 0.187, cost: 267.6}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, 0.02786, null]
- seed: 9
  solver: {lr: 0.08955, dual_lr: 0.309, cost: 227.6}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, 0.02228, null, null]
