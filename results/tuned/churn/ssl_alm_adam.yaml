format: 2
solver: {proxy: false, lr: 0.184, dual_lr: 3.699, rho: 0.09823}
provenance:
  study: a3040831d3d21f82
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
  solver: {proxy: true, lr: 0.07677, dual_lr: 8.176, rho: 0.005044}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1451}
  errors: [null, null, null, null, null, 0.1357, null, null, null, null, 0.1364]
- seed: 1
  solver: {proxy: false, lr: 0.184, dual_lr: 3.699, rho: 0.09823}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1451}
  errors: [null, null, null, 0.1344, null, null, null, 0.1365, null, 0.1362, null]
- seed: 2
  solver: {proxy: false, lr: 0.2277, dual_lr: 26.98, rho: 5.425}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.1458}
  errors: [null, 0.1372, null, 0.136, null, null, 0.136, null, null, null, 0.1354]
- seed: 3
  solver: {proxy: false, lr: 0.9142, dual_lr: 0.7196, rho: 3.457}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1461}
  errors: [0.1354, null, null, null, null, null, null, null, null, 0.1355, 0.1359]
- seed: 4
  solver: {proxy: false, lr: 0.8701, dual_lr: 0.08389, rho: 1.52}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.1458}
  errors: [0.1356, null, 0.1356, null, null, null, 0.1359, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.3724, dual_lr: 0.6843, rho: 0.241}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, null, 0.1356, 0.1354, null, null, 0.1371, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.4147, dual_lr: 28.57, rho: 1.21}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.145}
  errors: [null, 0.1349, null, null, 0.1373, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.2869, dual_lr: 0.08136, rho: 0.07123}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.1454}
  errors: [null, null, 0.1355, null, null, null, null, null, 0.1351, 0.1364, null]
- seed: 8
  solver: {proxy: false, lr: 0.4396, dual_lr: 13.15, rho: 26.36}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.146}
  errors: [null, null, null, null, null, 0.1373, null, 0.1354, null, null, 0.1356]
- seed: 9
  solver: {proxy: false, lr: 0.4771, dual_lr: 0.001335, rho: 39.37}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.1451}
  errors: [null, null, null, 0.1353, 0.137, null, 0.1351, 0.1367, null, 0.138, null]
