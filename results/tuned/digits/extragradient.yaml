format: 2
solver: {lr: 0.07646, dual_lr: 0.117}
provenance:
  study: 4c8b086f5e07357e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.05867, dual_lr: 0.1236}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, 0.03621, null, null, null, null, null, null, null, 0.02786]
- seed: 1
  solver: {lr: 0.109, dual_lr: 0.1182}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, 0.03621, null, 0.02786, null, 0.04178, null, 0.03064, null]
- seed: 2
  solver: {lr: 0.05869, dual_lr: 3.229}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, 0.03064, null]
- seed: 3
  solver: {lr: 0.1479, dual_lr: 0.5899}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, 0.02786, null, null, null, 0.03343, null, null, null]
- seed: 4
  solver: {lr: 0.0372, dual_lr: 0.06242}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, 0.03621, null, null, null, 0.02228, null]
- seed: 5
  solver: {lr: 0.1288, dual_lr: 0.1416}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04404, dual_lr: 0.3295}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, 0.03343, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.07877, dual_lr: 0.1362}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, 0.02786, null, null, null, 0.02507, null, null, null]
- seed: 8
  solver: {lr: 0.149, dual_lr: 0.07335}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.02786}
  errors: [0.02786, null, null, null, 0.03343, null, 0.039, null, null, null, null]
- seed: 9
  solver: {lr: 0.07646, dual_lr: 0.117}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, 0.03064, null, null, null, 0.0195, null, 0.02786, null]
