format: 2
solver: {proxy: true, lr: 2.954, dual_lr: 12.76}
provenance:
  study: f38e382ecec0bf04
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.3548, dual_lr: 0.6298}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, 0.138, null, null, null, 0.136, null, null, 0.1348, null]
- seed: 1
  solver: {proxy: true, lr: 2.839, dual_lr: 19.54}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.1443}
  errors: [null, null, null, 0.134, 0.1346, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.2446, dual_lr: 3.786}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.1458}
  errors: [null, null, 0.1367, null, null, null, 0.1345, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.5598, dual_lr: 3.468}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1443}
  errors: [0.1349, null, 0.1357, null, null, 0.135, null, null, null, 0.1362, null]
- seed: 4
  solver: {proxy: false, lr: 1.686, dual_lr: 1.57}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1447}
  errors: [0.1354, null, null, null, null, 0.1349, null, null, 0.1349, null, null]
- seed: 5
  solver: {proxy: true, lr: 2.954, dual_lr: 12.76}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.144}
  errors: [null, null, 0.135, null, null, null, null, 0.1355, 0.1343, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.5405, dual_lr: 7.398}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.1446}
  errors: [null, null, 0.1356, null, null, 0.136, null, null, 0.1396, null, 0.1345]
- seed: 7
  solver: {proxy: true, lr: 4.189, dual_lr: 0.9768}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.1442}
  errors: [0.1354, null, null, null, null, 0.1351, null, null, null, 0.1357, null]
- seed: 8
  solver: {proxy: false, lr: 1.394, dual_lr: 7.586}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.1453}
  errors: [0.1353, null, null, null, null, null, null, null, null, null, 0.1334]
- seed: 9
  solver: {proxy: true, lr: 2.751, dual_lr: 6.875}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.1443}
  errors: [null, 0.1357, 0.1351, null, null, null, null, 0.1356, 0.135, null, null]
