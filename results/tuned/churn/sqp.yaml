format: 2
solver: {proxy: false, lr: 13.0, damping: 0.001318}
provenance:
  study: 0f84b1274997873b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 13.94, damping: 0.0008704}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1451}
  errors: [null, 0.1359, null, 0.1362, null, null, null, 0.1364, null, 0.1359, null]
- seed: 1
  solver: {proxy: false, lr: 23380.0, damping: 0.001402}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1449}
  errors: [null, 0.137, null, null, null, 0.1372, null, 0.1366, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 6.443, damping: 0.01754}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.1477}
  errors: [null, 0.1397, null, 0.1386, null, null, null, null, null, 0.1387, null]
- seed: 3
  solver: {proxy: false, lr: 13.0, damping: 0.001318}
  seeds: [4000]
  best_trial: 10
  untuned: {solved: false, error: 0.1496}
  errors: [0.1361, null, 0.1361, null, null, null, null, null, 0.135, null, null]
- seed: 4
  solver: {proxy: false, lr: 27930.0, damping: 0.0138}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.1453}
  errors: [null, 0.1365, null, null, null, 0.1357, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 312.5, damping: 1.107e-06}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1484}
  errors: [0.1361, null, 0.1367, null, null, null, null, null, 0.1372, null, null]
- seed: 6
  solver: {proxy: false, lr: 14690.0, damping: 0.001965}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.1486}
  errors: [null, 0.1373, null, null, null, 0.1366, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 1110.0, damping: 1.556e-05}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.1455}
  errors: [null, null, null, null, null, null, null, 0.1362, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 455.1, damping: 0.05512}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1465}
  errors: [null, null, null, 0.1359, null, null, null, null, null, 0.137, null]
- seed: 9
  solver: {proxy: false, lr: 4882.0, damping: 0.02172}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1495}
  errors: [null, null, 0.1373, null, null, null, null, null, 0.1373, null, 0.1369]
