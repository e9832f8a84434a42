format: 2
solver: {proxy: false, lr: 25.22, damping: 6.288e-07}
provenance:
  study: f3046c8bee1e6b6b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.01, 300.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 25.22, damping: 6.288e-07}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1451}
  errors: [null, null, null, 0.1362, null, null, null, 0.1364, null, 0.1359, null]
- seed: 1
  solver: {proxy: false, lr: 252.5, damping: 0.001402}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1449}
  errors: [null, 0.137, null, null, null, 0.1372, null, 0.1366, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 5.441, damping: 2.079e-07}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.1477}
  errors: [null, 0.1397, null, null, null, null, null, null, null, 0.1387, null]
- seed: 3
  solver: {proxy: false, lr: 138.8, damping: 3.981e-06}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.1496}
  errors: [0.1361, null, 0.1361, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 285.5, damping: 0.0138}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.1453}
  errors: [null, null, null, null, null, 0.1357, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 3.236, damping: 4.759e-05}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1484}
  errors: [0.1361, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 183.1, damping: 0.001965}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.1486}
  errors: [null, null, null, null, null, 0.1366, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 159.6, damping: 3.357e-07}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.1455}
  errors: [null, null, null, null, null, null, null, 0.1362, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 16.59, damping: 0.05512}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1465}
  errors: [null, null, null, 0.1359, null, null, null, null, null, 0.137, null]
- seed: 9
  solver: {proxy: false, lr: 85.51, damping: 0.02172}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1495}
  errors: [null, null, 0.1373, null, null, null, null, null, null, null, 0.1369]
