format: 2
solver: {lr: 0.4282, dual_lr: 3.471}
provenance:
  study: af47d471dec153cf
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.7444, dual_lr: 14.7}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.1429}
  errors: [null, 0.1375, null, null, null, 0.1371, null, 0.135, null, null, null]
- seed: 1
  solver: {lr: 0.06297, dual_lr: 58.16}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1431}
  errors: [null, null, null, 0.1346, null, null, null, 0.1366, null, 0.136, null]
- seed: 2
  solver: {lr: 0.4282, dual_lr: 3.471}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.1432}
  errors: [null, null, null, 0.1351, null, 0.1348, null, null, null, 0.1344, null]
- seed: 3
  solver: {lr: 0.2284, dual_lr: 12.92}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.1429}
  errors: [0.1382, null, null, null, null, null, 0.135, null, null, null, 0.1371]
- seed: 4
  solver: {lr: 0.246, dual_lr: 9.172}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1431}
  errors: [null, null, null, null, null, 0.1346, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.3491, dual_lr: 17.86}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1429}
  errors: [null, null, null, 0.135, null, null, null, null, null, 0.1361, null]
- seed: 6
  solver: {lr: 0.2375, dual_lr: 3.465}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.1443}
  errors: [null, 0.1338, null, null, null, null, null, 0.1354, null, null, null]
- seed: 7
  solver: {lr: 0.09618, dual_lr: 55.0}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1426}
  errors: [null, null, null, null, null, 0.1359, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.745, dual_lr: 4.818}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.1429}
  errors: [null, 0.1349, null, 0.1361, null, null, null, 0.1346, null, 0.1375, null]
- seed: 9
  solver: {lr: 0.7168, dual_lr: 10.04}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1434}
  errors: [null, 0.1351, null, 0.1372, null, null, null, 0.1367, null, 0.1359, null]
