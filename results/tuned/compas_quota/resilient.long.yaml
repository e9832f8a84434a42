format: 2
solver: {proxy: true, lr: 0.001699, dual_lr: 1.805, cost: 10.05}
provenance:
  study: 6e8093509685968d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.1537, dual_lr: 0.1173, cost: 8.431}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3636}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, cost: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.3287}
  errors: [0.3521, null, 0.3467]
- seed: 2
  solver: {proxy: true, lr: 0.000588, dual_lr: 0.001897, cost: 5.591}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.3441}
  errors: [0.351, null, 0.3445]
- seed: 3
  solver: {proxy: false, lr: 0.04176, dual_lr: 0.00145, cost: 5.156}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.3385}
  errors: [null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.001135, dual_lr: 0.01708, cost: 5.175}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.3409}
  errors: [0.3418, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.01561, dual_lr: 0.003657, cost: 3.413}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.3279}
  errors: [null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.003815, dual_lr: 0.8969, cost: 8.745}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.353}
  errors: [0.3337, 0.3386, 0.3283]
- seed: 7
  solver: {proxy: true, lr: 0.001699, dual_lr: 1.805, cost: 10.05}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.3296}
  errors: [0.3888, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.006453, dual_lr: 0.003443, cost: 39.83}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.02343, dual_lr: 0.009388, cost: 183.6}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.3263}
  errors: [null, null, 0.3418]
