format: 2
solver: {proxy: true, lr: 0.1714, weight: 5.965}
provenance:
  study: 789a997e8ba2634b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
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
  solver: {proxy: true, lr: 0.1714, weight: 5.965}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.1578}
  errors: [0.7576, null, null, null, null, 0.7699, null, null, null, null, 0.604]
- seed: 1
  solver: {proxy: false, lr: 0.1672, weight: 8.458}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.1386}
  errors: [null, 0.851, 0.963, null, null, null, 0.4969, 0.9568, null, null, 0.6833]
- seed: 2
  solver: {proxy: true, lr: 0.008586, weight: 6.812}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.144}
  errors: [null, null, 0.9081, 0.4965, null, null, null, 0.5195, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.003331, weight: 6.349}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.1409}
  errors: [null, null, null, null, 0.5782, null, 0.5807, null, null, 0.7798, null]
- seed: 4
  solver: {proxy: true, lr: 0.01913, weight: 6.869}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.1427}
  errors: [0.8936, null, null, 0.9321, null, 0.6939, null, null, 0.4719, null, 0.702]
- seed: 5
  solver: {proxy: true, lr: 0.07852, weight: 5.647}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.1448}
  errors: [0.4558, 0.6741, null, null, null, null, 0.5868, null, null, null, 0.4662]
- seed: 6
  solver: {proxy: true, lr: 0.1167, weight: 33.51}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.1378}
  errors: [null, null, null, 0.5054, null, null, null, null, 0.8581, 0.5925, null]
- seed: 7
  solver: {proxy: true, lr: 0.07707, weight: 5.051}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.15}
  errors: [0.784, null, null, null, 0.4295, 0.9425, null, null, null, 0.9554, 0.4777]
- seed: 8
  solver: {proxy: false, lr: 0.1247, weight: 4.768}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.1331}
  errors: [null, 0.5578, null, 0.7558, 0.8891, null, null, null, 0.5257, 0.464, null]
- seed: 9
  solver: {proxy: true, lr: 0.04832, weight: 16.12}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.1482}
  errors: [null, null, 0.5648, null, null, null, null, 0.5541, null, 0.908, null]
