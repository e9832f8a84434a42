format: 2
solver: {proxy: true, lr: 0.02918, weight: 1.255}
provenance:
  study: 641574bfd451748d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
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
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2089}
  errors: [0.3673, null, 0.2175, 0.2858, null, 0.2536, null, 0.2086, null, 0.3, 0.3431]
- seed: 1
  solver: {proxy: true, lr: 0.02918, weight: 1.255}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.2047}
  errors: [0.2586, 0.3152, 0.198, null, 0.2272, null, 0.2685, null, null, 0.2151, null]
- seed: 2
  solver: {proxy: true, lr: 0.03227, weight: 0.7809}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.2033}
  errors: [0.2804, null, null, null, 0.4194, 0.227, null, null, null, 0.3382, 0.3464]
- seed: 3
  solver: {proxy: true, lr: 0.008013, weight: 0.8653}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: true, error: 0.1959}
  errors: [0.2225, null, 0.2537, null, 0.2709, 0.2934, null, 0.1987, null, 0.4208, 0.2057]
- seed: 4
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.1938}
  errors: [0.202, null, null, null, 0.2346, null, 0.2245, null, null, 0.2279, null]
- seed: 5
  solver: {proxy: true, lr: 0.004307, weight: 0.871}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.2022}
  errors: [null, 0.2481, 0.2091, null, null, 0.3093, 0.3368, null, null, null, 0.3748]
- seed: 6
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.199}
  errors: [0.3168, null, 0.2533, 0.2461, null, 0.2277, null, 0.3195, null, null, 0.2522]
- seed: 7
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.1995}
  errors: [0.249, null, null, null, 0.2097, null, null, null, null, 0.2215, 0.3023]
- seed: 8
  solver: {proxy: true, lr: 0.009833, weight: 1.366}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.2059}
  errors: [null, null, 0.3592, 0.2122, null, 0.3081, null, 0.3303, 0.3448, null, 0.2794]
- seed: 9
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2039}
  errors: [null, null, null, 0.2216, 0.2773, null, null, 0.3204, 0.2471, 0.4015, null]
