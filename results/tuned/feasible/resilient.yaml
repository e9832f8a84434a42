format: 2
solver: {lr: 0.03474, dual_lr: 6.686, cost: 23.31}
provenance:
  study: 3b60e8d70b45cdde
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
  solver: {lr: 0.09053, dual_lr: 3.328, cost: 15.84}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.06128}
  errors: [null, null, null, null, null, null, null, null, null, 0.03621, null]
- seed: 1
  solver: {lr: 0.02, dual_lr: 1.757, cost: 13.87}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03474, dual_lr: 6.686, cost: 23.31}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.04457}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1362, dual_lr: 2.954, cost: 106.9}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.06407}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.039]
- seed: 4
  solver: {lr: 0.05244, dual_lr: 9.777, cost: 54.76}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.06407}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.03621]
- seed: 5
  solver: {lr: 0.08348, dual_lr: 6.66, cost: 6.0}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1812, dual_lr: 11.98, cost: 95.39}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, 0.02786, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1905, dual_lr: 1.393, cost: 487.6}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [0.039, null, null, null, null, null, null, null, null, null, 0.03064]
- seed: 8
  solver: {lr: 0.07823, dual_lr: 2.146, cost: 41.58}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1146, dual_lr: 6.375, cost: 328.0}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, 0.03343, null, null, null, null, null, 0.039]
