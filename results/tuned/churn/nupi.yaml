format: 2
solver: {proxy: false, lr: 0.311, dual_lr: 1.284, kp: 0.01326, nu: 0.8086}
provenance:
  study: a4c79a2556a362f7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.07697, dual_lr: 0.5183, kp: 0.444, nu: 0.005853}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.1439}
  errors: [0.1346, null, 0.1369, null, null, null, null, null, 0.1367, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.1057, dual_lr: 2.467, kp: 0.1908, nu: 0.1776}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.1437}
  errors: [0.1343, null, null, null, 0.1356, null, 0.1362, null, null, 0.1339, null]
- seed: 2
  solver: {proxy: true, lr: 0.2184, dual_lr: 1.293, kp: 0.3221, nu: 0.648}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.1445}
  errors: [0.1343, null, null, 0.136, null, 0.1361, 0.1376, null, null, 0.1342, null]
- seed: 3
  solver: {proxy: false, lr: 0.311, dual_lr: 1.284, kp: 0.01326, nu: 0.8086}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.1432}
  errors: [0.1348, null, null, null, null, null, null, null, 0.135, 0.1348, null]
- seed: 4
  solver: {proxy: false, lr: 0.3401, dual_lr: 7.842, kp: 20.5, nu: 0.8634}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.1441}
  errors: [null, null, null, null, 0.1351, 0.1351, null, null, 0.1366, null, 0.135]
- seed: 5
  solver: {proxy: false, lr: 0.5588, dual_lr: 1.972, kp: 0.0135, nu: 0.9787}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1435}
  errors: [null, 0.1343, null, null, null, 0.1362, null, null, null, null, 0.1356]
- seed: 6
  solver: {proxy: true, lr: 0.5474, dual_lr: 6.444, kp: 1.596, nu: 0.1384}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1445}
  errors: [0.138, null, null, null, null, 0.1345, 0.1353, null, 0.1356, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.9545, dual_lr: 14.67, kp: 0.2178, nu: 0.861}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1442}
  errors: [null, 0.1344, null, null, null, 0.1342, null, null, 0.1345, null, 0.1356]
- seed: 8
  solver: {proxy: true, lr: 0.42, dual_lr: 11.02, kp: 0.005553, nu: 0.9019}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1437}
  errors: [null, null, null, 0.134, null, null, 0.135, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.1109, dual_lr: 0.1601, kp: 1.462, nu: 0.29}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.1443}
  errors: [null, 0.1345, null, null, null, 0.1356, null, 0.135, null, null, 0.1357]
