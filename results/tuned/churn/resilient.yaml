format: 2
solver: {proxy: false, lr: 0.1271, dual_lr: 3.577, cost: 155.5}
provenance:
  study: 9ea28c0defcfd965
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.0945, dual_lr: 2.707, cost: 171.1}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1431}
  errors: [null, 0.1348, null, null, null, null, null, 0.1366, null, null, 0.1362]
- seed: 1
  solver: {proxy: false, lr: 0.08964, dual_lr: 0.1032, cost: 132.8}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.1432}
  errors: [null, null, null, null, null, 0.136, null, null, null, 0.1362, null]
- seed: 2
  solver: {proxy: false, lr: 0.05692, dual_lr: 0.3306, cost: 349.2}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.1433}
  errors: [null, null, 0.1353, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.07731, dual_lr: 5.429, cost: 62.82}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1436}
  errors: [null, null, null, 0.1361, null, null, null, null, 0.135, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.5817, dual_lr: 1.481, cost: 27.83}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.1437}
  errors: [null, null, null, null, 0.1344, null, null, 0.1372, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.7096, dual_lr: 0.1273, cost: 842.6}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.1432}
  errors: [null, null, 0.135, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.3267, dual_lr: 0.2983, cost: 36.88}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.1446}
  errors: [null, null, null, null, 0.1359, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.1271, dual_lr: 3.577, cost: 155.5}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1436}
  errors: [null, null, null, null, null, null, null, 0.1356, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.04104, dual_lr: 0.008635, cost: 60.39}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1432}
  errors: [null, null, null, 0.1371, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.04453, dual_lr: 0.5478, cost: 5.907}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1441}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
