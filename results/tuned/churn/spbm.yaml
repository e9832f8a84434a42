format: 2
solver: {proxy: false, lr: 0.222, gamma: 0.4868, kappa: 0.9033, min_multiplier: 2.26}
provenance:
  study: b071ede5629c167c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.222, gamma: 0.4868, kappa: 0.9033, min_multiplier: 2.26}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.143}
  errors: [0.1344, null, 0.1376, 0.1362, null, null, 0.1351, null, 0.1365, 0.1385, null]
- seed: 1
  solver: {proxy: false, lr: 0.3918, gamma: 0.9053, kappa: 0.8787, min_multiplier: 0.006504}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.1432}
  errors: [0.1351, null, 0.1343, null, null, null, 0.1365, null, 0.1346, 0.1369, null]
- seed: 2
  solver: {proxy: false, lr: 0.7252, gamma: 0.4042, kappa: 0.8647, min_multiplier: 4.777}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.1444}
  errors: [null, 0.1376, 0.1348, null, null, 0.1346, null, null, 0.1361, null, 0.1377]
- seed: 3
  solver: {proxy: true, lr: 0.1536, gamma: 0.2881, kappa: 0.9676, min_multiplier: 18.25}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1435}
  errors: [null, 0.1356, null, null, 0.1353, 0.1355, null, 0.135, 0.1365, null, 0.135]
- seed: 4
  solver: {proxy: false, lr: 0.9906, gamma: 0.4069, kappa: 0.9117, min_multiplier: 8.721e-05}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.1436}
  errors: [0.1382, 0.136, null, null, 0.1355, null, 0.1365, 0.1357, null, 0.1367, 0.1354]
- seed: 5
  solver: {proxy: true, lr: 0.0767, gamma: 0.1885, kappa: 0.8905, min_multiplier: 6.36e-05}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.1431}
  errors: [null, 0.1361, 0.1353, null, null, 0.1349, null, 0.1378, 0.1361, null, 0.136]
- seed: 6
  solver: {proxy: false, lr: 0.9106, gamma: 0.3457, kappa: 0.9757, min_multiplier: 0.08391}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.1446}
  errors: [0.1357, 0.136, null, 0.1353, null, null, 0.1349, 0.1375, null, 0.1344, 0.1373]
- seed: 7
  solver: {proxy: false, lr: 0.2938, gamma: 0.6941, kappa: 0.8728, min_multiplier: 0.008402}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1433}
  errors: [null, 0.1355, null, 0.1365, 0.1351, null, null, 0.136, null, 0.1371, 0.135]
- seed: 8
  solver: {proxy: true, lr: 0.1022, gamma: 0.02408, kappa: 0.9176, min_multiplier: 15.98}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.1437}
  errors: [0.1355, null, null, null, null, 0.1362, 0.1351, null, 0.1383, 0.1349, null]
- seed: 9
  solver: {proxy: false, lr: 0.5364, gamma: 0.6956, kappa: 0.9668, min_multiplier: 0.001433}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1435}
  errors: [null, 0.1349, 0.1366, null, 0.135, null, null, 0.1339, 0.1362, null, 0.1349]
