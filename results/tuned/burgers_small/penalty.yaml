format: 2
solver: {lr: 0.06984, weight: 42.62}
provenance:
  study: 6a7f9a9547fe7362
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02347, weight: 26.45}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.5178}
  errors: [null, null, null, null, null, null, 0.3546, null, null, 0.5227, null]
- seed: 1
  solver: {lr: 0.2126, weight: 28.78}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.5102}
  errors: [0.342, null, null, 0.4564, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.122, weight: 9.677}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.5042}
  errors: [null, null, null, null, null, 0.7576, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06984, weight: 42.62}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.4923}
  errors: [null, null, null, null, null, null, null, 0.3488, null, null, null]
- seed: 4
  solver: {lr: 0.07542, weight: 43.12}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.5442}
  errors: [null, null, 0.5321, null, null, null, null, null, 0.3905, null, null]
- seed: 5
  solver: {lr: 0.2095, weight: 18.09}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.5225}
  errors: [null, null, null, null, null, 0.5832, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.008222, weight: 12.3}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.4841}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.2475, weight: 32.26}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.5292}
  errors: [null, null, null, null, null, null, 0.4433, null, null, 0.3578, null]
- seed: 8
  solver: {lr: 0.2002, weight: 31.55}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: false, error: 0.5037}
  errors: [null, null, 0.3228, null, null, 0.3558, null, null, 0.2864, null, null]
- seed: 9
  solver: {lr: 0.1048, weight: 29.39}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.5083}
  errors: [null, null, null, 0.3523, null, null, null, null, null, null, null]
