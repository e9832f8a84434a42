format: 2
solver: {lr: 0.1035, dual_lr: 1.843}
provenance:
  study: 4ece250a1e6964d5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06236, dual_lr: 0.07054}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, 0.03343, null, null, null, null, null, null, null, 0.02786]
- seed: 1
  solver: {lr: 0.1273, dual_lr: 0.07928}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, 0.0195, null, null, null, 0.02786, null]
- seed: 2
  solver: {lr: 0.1035, dual_lr: 1.843}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, 0.03621, null, null, 0.03064, null]
- seed: 3
  solver: {lr: 0.1453, dual_lr: 0.03637}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, 0.03621, null, null, null, 0.03064, null, null, null]
- seed: 4
  solver: {lr: 0.0683, dual_lr: 0.2783}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, 0.03064, null, null, null, 0.04178, null]
- seed: 5
  solver: {lr: 0.1233, dual_lr: 0.08083}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, 0.02507, null, null, null]
- seed: 6
  solver: {lr: 0.122, dual_lr: 0.3295}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, 0.03621, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1019, dual_lr: 0.5373}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.02507}
  errors: [0.02786, null, null, null, null, null, null, 0.0195, null, null, null]
- seed: 8
  solver: {lr: 0.1466, dual_lr: 1.03}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, 0.02786, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06633, dual_lr: 1.93}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, 0.02507, null, null, null, 0.03621, null, null, null]
