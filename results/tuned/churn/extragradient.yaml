format: 2
solver: {proxy: false, lr: 0.9641, dual_lr: 10.47}
provenance:
  study: 593ef832a8baae11
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: ['the upper end of lr, 1']
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1081, dual_lr: 0.6298}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, null, null, null, null, 0.1366, null, null, 0.1346, null]
- seed: 1
  solver: {proxy: true, lr: 0.1682, dual_lr: 10.12}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, null, 0.135, 0.1383, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.07905, dual_lr: 3.786}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.1458}
  errors: [null, null, 0.1378, null, null, null, 0.1369, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.2186, dual_lr: 3.651}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.1443}
  errors: [0.1365, null, 0.1348, null, null, 0.1349, null, null, null, 0.136, null]
- seed: 4
  solver: {proxy: false, lr: 0.4008, dual_lr: 1.57}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1447}
  errors: [0.1373, null, null, null, null, 0.1346, null, null, 0.135, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.2803, dual_lr: 20.97}
  seeds: [6000]
  best_trial: 10
  untuned: {solved: false, error: 0.144}
  errors: [null, null, 0.1348, null, null, null, null, 0.1382, 0.1345, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.3137, dual_lr: 2.313}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1446}
  errors: [null, null, 0.1364, null, null, 0.1381, null, null, null, null, 0.1344]
- seed: 7
  solver: {proxy: true, lr: 0.179, dual_lr: 4.992}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1442}
  errors: [0.1371, null, null, null, null, 0.1351, null, null, null, 0.1362, null]
- seed: 8
  solver: {proxy: false, lr: 0.9641, dual_lr: 10.47}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1453}
  errors: [0.1362, null, null, null, null, null, null, null, null, null, 0.1339]
- seed: 9
  solver: {proxy: true, lr: 0.2347, dual_lr: 3.395}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.1443}
  errors: [null, 0.1355, 0.1349, null, null, null, null, 0.1375, 0.1348, null, null]
