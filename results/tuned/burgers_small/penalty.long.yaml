format: 2
solver: {lr: 0.03942, weight: 11.52}
provenance:
  study: 764dd5afc8d67c52
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1774, weight: 10.34}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.4242}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.03942, weight: 11.52}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: false, error: 0.4177}
  errors: [0.1817, null, null]
- seed: 2
  solver: {lr: 0.000576, weight: 49.58}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.4287}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.01676, weight: 4.922}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.4076}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.1185, weight: 33.28}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.4081}
  errors: [null, null, 0.2615]
- seed: 5
  solver: {lr: 0.02013, weight: 34.05}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.3313}
  errors: [null, null, 0.3261]
- seed: 6
  solver: {lr: 0.0008361, weight: 25.67}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.4078}
  errors: [null, null, 0.423]
- seed: 7
  solver: {lr: 0.005959, weight: 23.02}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3926}
  errors: [0.4035, null, null]
- seed: 8
  solver: {lr: 0.1062, weight: 25.68}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.431}
  errors: [null, null, 0.2641]
- seed: 9
  solver: {lr: 0.008143, weight: 11.17}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.4198}
  errors: [0.3545, null, null]
