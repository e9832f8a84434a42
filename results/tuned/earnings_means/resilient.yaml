format: 2
solver: {lr: 0.002957, dual_lr: 0.2293, cost: 20.42}
provenance:
  study: e0b9cd3951a9e2c4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.001134, dual_lr: 0.5972, cost: 1.24}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 8.988}
  errors: [null, null, null, null, null, null, null, 9.716, null, null, null]
- seed: 1
  solver: {lr: 0.001235, dual_lr: 1.816, cost: 17.61}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 9.038}
  errors: [null, null, null, null, null, null, null, 8.878, null, 9.933, null]
- seed: 2
  solver: {lr: 0.003001, dual_lr: 0.1282, cost: 31.56}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 8.93}
  errors: [null, null, null, null, null, null, 9.384, null, 9.681, null, null]
- seed: 3
  solver: {lr: 0.006357, dual_lr: 0.07428, cost: 190.8}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 8.972}
  errors: [9.56, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.001714, dual_lr: 0.02615, cost: 44.07}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 8.967}
  errors: [null, null, null, null, null, null, null, null, null, 8.923, null]
- seed: 5
  solver: {lr: 0.002207, dual_lr: 0.2411, cost: 0.2514}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 8.898}
  errors: [9.75, null, null, null, null, null, null, null, null, null, 9.815]
- seed: 6
  solver: {lr: 0.002957, dual_lr: 0.2293, cost: 20.42}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 9.037}
  errors: [null, null, null, null, null, null, null, null, null, null, 9.862]
- seed: 7
  solver: {lr: 0.001848, dual_lr: 0.01127, cost: 120.6}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 8.929}
  errors: [null, 9.125, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.001456, dual_lr: 0.1655, cost: 233.8}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 9.034}
  errors: [null, null, null, null, null, null, 9.383, null, null, null, null]
- seed: 9
  solver: {lr: 0.00156, dual_lr: 0.03508, cost: 22.99}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 9.05}
  errors: [9.02, null, null, null, null, null, null, null, null, null, null]
