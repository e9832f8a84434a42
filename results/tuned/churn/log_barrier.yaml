format: 2
solver: {proxy: false, lr: 0.7892, steepness: 115.4, max_steepness: 670.7}
provenance:
  study: 574e459d2aef6628
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.1495, steepness: 3.666, max_steepness: 201.9}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.145}
  errors: [null, null, null, null, 0.134, 0.137, null, null, null, null, 0.1361]
- seed: 1
  solver: {proxy: false, lr: 0.1411, steepness: 37.81, max_steepness: 17.68}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.1454}
  errors: [null, null, null, 0.1362, null, 0.1355, null, null, 0.1345, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.3489, steepness: 7.148, max_steepness: 25.8}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1453}
  errors: [0.1371, null, null, 0.1348, null, null, 0.1353, null, 0.1349, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.2893, steepness: 40.93, max_steepness: 500.2}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1455}
  errors: [null, null, 0.1373, null, null, null, 0.1343, null, null, 0.1351, null]
- seed: 4
  solver: {proxy: false, lr: 0.08153, steepness: 6.592, max_steepness: 29.32}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.1456}
  errors: [null, 0.1372, null, 0.1348, null, null, 0.1367, null, null, 0.1354, null]
- seed: 5
  solver: {proxy: false, lr: 0.7892, steepness: 115.4, max_steepness: 670.7}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.1454}
  errors: [0.1377, null, null, null, null, null, 0.1348, null, null, 0.1345, null]
- seed: 6
  solver: {proxy: false, lr: 0.1681, steepness: 167.3, max_steepness: 61.77}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1456}
  errors: [null, null, null, null, null, null, 0.1366, null, 0.1365, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.7843, steepness: 128.9, max_steepness: 6.619}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1453}
  errors: [null, null, null, 0.1357, null, null, 0.1342, null, null, 0.1344, null]
- seed: 8
  solver: {proxy: false, lr: 0.1763, steepness: 5.493, max_steepness: 940.2}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.1452}
  errors: [null, 0.1355, null, null, 0.1348, null, null, null, 0.1366, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.04573, steepness: 2.979, max_steepness: 312.5}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.1452}
  errors: [0.1372, 0.1372, null, null, 0.1346, null, 0.1349, null, null, 0.1354, 0.1382]
