format: 2
solver: {lr: 0.001805, dual_lr: 0.2893}
provenance:
  study: 4b35e776574558d2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.1059, dual_lr: 0.001255}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 8.992}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.001805, dual_lr: 0.2893}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 9.04}
  errors: [null, null, null, null, null, null, null, null, null, 9.481, null]
- seed: 2
  solver: {lr: 0.04362, dual_lr: 0.003911}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 8.934}
  errors: [null, null, null, null, null, null, null, null, null, 8.928, null]
- seed: 3
  solver: {lr: 0.005819, dual_lr: 0.001733}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 8.972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01774, dual_lr: 0.002981}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 8.972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.002881, dual_lr: 0.02897}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 8.899}
  errors: [null, null, null, null, 9.56, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.002688, dual_lr: 0.4102}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 9.043}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.009735, dual_lr: 0.001075}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 8.931}
  errors: [null, 8.849, null, null, null, 8.95, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.001272, dual_lr: 0.5457}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 9.042}
  errors: [null, null, 9.376, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.001816, dual_lr: 0.002975}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 9.055}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
