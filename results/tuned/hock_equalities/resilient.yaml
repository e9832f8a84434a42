format: 2
solver: {lr: 0.002447, dual_lr: 13.19, cost: 67.74}
provenance:
  study: 44a099c7a1787963
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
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
  solver: {lr: 0.01411, dual_lr: 24.95, cost: 75.91}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.2166}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.004969, dual_lr: 17.81, cost: 134.7}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2237}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.005421, dual_lr: 9.016, cost: 37.92}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2024}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03735, dual_lr: 20.59, cost: 45.51}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2167}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02227, dual_lr: 6.583, cost: 38.98}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.2469}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.00121, dual_lr: 0.06642, cost: 632.6}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2085}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.003339, dual_lr: 0.003933, cost: 7.286}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1863}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.002447, dual_lr: 13.19, cost: 67.74}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.2473}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01275, dual_lr: 18.93, cost: 135.8}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.2155}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.003261, dual_lr: 26.08, cost: 136.3}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.2157}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
