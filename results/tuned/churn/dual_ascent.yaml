format: 2
solver: {proxy: false, lr: 0.06517, dual_lr: 0.261}
provenance:
  study: 9fbdbe11de470214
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
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.06517, dual_lr: 0.261}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.1442}
  errors: [null, null, null, 0.1344, 0.1371, null, null, 0.1362, null, 0.1355, null]
- seed: 1
  solver: {proxy: false, lr: 0.1688, dual_lr: 0.8195}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1454}
  errors: [null, null, null, null, 0.1343, 0.135, null, null, null, null, 0.1338]
- seed: 2
  solver: {proxy: true, lr: 0.04452, dual_lr: 0.5511}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.145}
  errors: [0.136, null, null, null, 0.1392, null, null, 0.1349, null, 0.1349, 0.137]
- seed: 3
  solver: {proxy: true, lr: 0.05197, dual_lr: 1.07}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.1444}
  errors: [0.1385, null, 0.1355, 0.1342, null, 0.1344, null, null, 0.1357, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.3647, dual_lr: 3.41}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 0.1447}
  errors: [0.1348, null, null, 0.1371, null, null, 0.1367, null, null, 0.1344, null]
- seed: 5
  solver: {proxy: true, lr: 0.1631, dual_lr: 1.429}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.1446}
  errors: [null, null, null, null, 0.1353, null, null, null, null, 0.1354, 0.1346]
- seed: 6
  solver: {proxy: false, lr: 0.3185, dual_lr: 26.81}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1448}
  errors: [null, null, 0.1354, null, null, 0.1348, null, null, 0.1364, null, 0.1351]
- seed: 7
  solver: {proxy: true, lr: 0.113, dual_lr: 2.457}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.1446}
  errors: [null, null, 0.135, null, null, 0.1369, null, null, 0.1339, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.4232, dual_lr: 4.953}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.1445}
  errors: [null, null, null, null, null, 0.1356, 0.1349, null, null, 0.1344, null]
- seed: 9
  solver: {proxy: true, lr: 0.4211, dual_lr: 29.67}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, null, null, 0.1357, 0.1346, null, null, null, null, 0.1357]
