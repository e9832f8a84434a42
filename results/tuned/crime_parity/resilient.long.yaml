format: 2
solver: {proxy: false, lr: 0.02123, dual_lr: 0.06536, cost: 113.8}
provenance:
  study: 4996da05d577d252
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.002894, dual_lr: 0.05017, cost: 18.91}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.198}
  errors: [null, null, 0.1784]
- seed: 1
  solver: {proxy: false, lr: 0.001586, dual_lr: 0.01628, cost: 6.899}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.2331}
  errors: [0.2305, 0.2305, null]
- seed: 2
  solver: {proxy: true, lr: 0.06489, dual_lr: 0.1773, cost: 103.0}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.2231}
  errors: [null, 0.2545, null]
- seed: 3
  solver: {proxy: true, lr: 0.001038, dual_lr: 0.1655, cost: 7.258}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.2556}
  errors: [null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.01417, dual_lr: 0.006054, cost: 79.6}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.198}
  errors: [0.2545, null, 0.2665]
- seed: 5
  solver: {proxy: false, lr: 0.0191, dual_lr: 15.54, cost: 245.2}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.2055}
  errors: [null, null, 0.3287]
- seed: 6
  solver: {proxy: false, lr: 0.0004815, dual_lr: 0.001473, cost: 29.42}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.193}
  errors: [null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.4434, dual_lr: 3.158, cost: 578.8}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.213}
  errors: [null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.02123, dual_lr: 0.06536, cost: 113.8}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.2331}
  errors: [null, 0.2365, null]
- seed: 9
  solver: {proxy: true, lr: 0.002591, dual_lr: 1.56, cost: 261.0}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.2105}
  errors: [null, null, 0.2545]
