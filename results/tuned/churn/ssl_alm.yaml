format: 2
solver: {proxy: false, lr: 0.5819, dual_lr: 1.543, rho: 33.66}
provenance:
  study: 0de7682e99cc2b10
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 1.592, dual_lr: 0.4422, rho: 0.533}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1486}
  errors: [null, 0.1387, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.5819, dual_lr: 1.543, rho: 33.66}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.1501}
  errors: [0.1373, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.8457, dual_lr: 29.75, rho: 2.117}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.1491}
  errors: [null, null, null, null, null, 0.1376, null, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.6164, dual_lr: 2.195, rho: 0.002801}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1508}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.1234, dual_lr: 17.59, rho: 0.094}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.1512}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.4838, dual_lr: 0.9576, rho: 0.009647}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.1493}
  errors: [null, null, null, null, null, 0.1387, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.5175, dual_lr: 0.8334, rho: 94.17}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.1491}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.4169, dual_lr: 0.0009848, rho: 52.84}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1494}
  errors: [0.1383, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.5691, dual_lr: 0.6554, rho: 71.85}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1497}
  errors: [null, null, null, null, 0.1371, null, null, 0.1375, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.1204, dual_lr: 2.579, rho: 0.1543}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1495}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
