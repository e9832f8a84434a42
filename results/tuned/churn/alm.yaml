format: 2
solver: {proxy: false, lr: 0.2776, dual_lr: 1.23, rho: 1.647}
provenance:
  study: 865cd198dbe1bb7e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2473, dual_lr: 8.506, rho: 0.461}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.1439}
  errors: [null, 0.1339, 0.1369, null, null, null, null, 0.1344, 0.1354, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.1092, dual_lr: 1.906, rho: 12.29}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.1437}
  errors: [null, null, null, null, 0.1339, null, null, 0.1345, null, 0.136, null]
- seed: 2
  solver: {proxy: false, lr: 0.6296, dual_lr: 0.7729, rho: 1.553}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.1445}
  errors: [null, null, 0.1364, 0.1353, null, null, null, null, null, 0.1344, null]
- seed: 3
  solver: {proxy: true, lr: 0.0613, dual_lr: 4.029, rho: 0.8003}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.1432}
  errors: [0.1357, null, null, 0.1343, null, null, 0.1355, null, 0.1359, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.1842, dual_lr: 1.229, rho: 0.01244}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.1441}
  errors: [null, null, null, 0.1362, null, null, 0.1354, null, null, 0.1351, null]
- seed: 5
  solver: {proxy: false, lr: 0.09945, dual_lr: 0.2879, rho: 2.671}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: false, error: 0.1432}
  errors: [0.1349, null, null, null, 0.1349, null, null, null, null, 0.1339, null]
- seed: 6
  solver: {proxy: true, lr: 0.6254, dual_lr: 11.17, rho: 0.0237}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1445}
  errors: [null, null, null, null, 0.1351, null, null, 0.1348, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.2776, dual_lr: 1.23, rho: 1.647}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.1442}
  errors: [0.1345, null, null, null, null, null, 0.1348, null, null, 0.1349, null]
- seed: 8
  solver: {proxy: true, lr: 0.0586, dual_lr: 0.6836, rho: 0.03398}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.1437}
  errors: [null, null, null, 0.1348, null, null, null, null, 0.1365, 0.1351, null]
- seed: 9
  solver: {proxy: false, lr: 0.7174, dual_lr: 0.2522, rho: 0.001131}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.1443}
  errors: [0.1355, null, 0.134, null, null, 0.1354, 0.1372, null, null, null, null]
