format: 2
solver: {lr: 0.07495, dual_lr: 0.5867, cost: 305.6}
provenance:
  study: a4cf2c0c7eb84294
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.04053, dual_lr: 0.6976, cost: 131.0}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.6232}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05738, dual_lr: 1.63, cost: 140.3}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.6128}
  errors: [null, null, null, null, null, null, null, null, null, 0.5117, null]
- seed: 2
  solver: {lr: 0.05931, dual_lr: 0.3833, cost: 542.6}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.5763}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1188, dual_lr: 2.195, cost: 342.8}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.6402}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07495, dual_lr: 0.5867, cost: 305.6}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.6321}
  errors: [0.1077, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.06876, dual_lr: 0.06192, cost: 0.5845}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.6247}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06907, dual_lr: 1.438, cost: 211.2}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.6179}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.09752, dual_lr: 0.01565, cost: 4.513}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.6214}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.08527, dual_lr: 0.02736, cost: 150.2}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.6457}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.07679, dual_lr: 0.2342, cost: 348.3}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.6286}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
