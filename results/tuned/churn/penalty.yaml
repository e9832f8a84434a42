format: 2
solver: {proxy: false, lr: 0.7617, weight: 26.64}
provenance:
  study: c5c880045725c114
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.7617, weight: 26.64}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.1437}
  errors: [null, 0.1366, null, 0.135, null, null, 0.1351, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.6216, weight: 129.4}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1445}
  errors: [null, 0.1362, null, null, null, null, null, null, 0.1369, null, 0.1343]
- seed: 2
  solver: {proxy: true, lr: 0.1035, weight: 17.41}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.1452}
  errors: [null, null, 0.1346, null, null, 0.1346, null, 0.1354, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.7165, weight: 42.92}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.1448}
  errors: [0.137, null, 0.136, null, null, null, null, null, null, 0.1344, null]
- seed: 4
  solver: {proxy: true, lr: 0.3162, weight: 85.42}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.1445}
  errors: [null, null, null, 0.1365, 0.1349, null, null, 0.1362, null, 0.1381, null]
- seed: 5
  solver: {proxy: true, lr: 0.333, weight: 16.86}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.1448}
  errors: [0.1343, null, null, null, null, null, 0.135, 0.1366, null, null, 0.1369]
- seed: 6
  solver: {proxy: false, lr: 0.5024, weight: 54.08}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.1445}
  errors: [0.1344, null, null, null, 0.1351, null, null, null, null, 0.1344, null]
- seed: 7
  solver: {proxy: true, lr: 0.4237, weight: 79.87}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.1443}
  errors: [0.1348, null, null, 0.1357, null, 0.1366, 0.1353, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.9002, weight: 18.59}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1451}
  errors: [null, null, 0.1345, null, null, null, null, null, null, 0.135, null]
- seed: 9
  solver: {proxy: false, lr: 0.1478, weight: 39.63}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.1442}
  errors: [null, 0.1367, null, null, null, 0.134, null, null, null, null, 0.1367]
