format: 2
solver: {proxy: true, lr: 0.007522, weight: 2.204}
provenance:
  study: 93474bb610c73c0f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.2801, weight: 1.235}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: false, error: 0.2306}
  errors: [null, null, 0.3367]
- seed: 1
  solver: {proxy: true, lr: 0.001895, weight: 45.71}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.2281}
  errors: [null, null, 0.4208]
- seed: 2
  solver: {proxy: true, lr: 0.0005956, weight: 2.42}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.2356}
  errors: [null, 0.4128, 0.2425]
- seed: 3
  solver: {proxy: false, lr: 0.01145, weight: 27.34}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.2431}
  errors: [null, 0.4569, null]
- seed: 4
  solver: {proxy: false, lr: 0.05469, weight: 1.285}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: true, error: 0.2306}
  errors: [0.2345, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.007522, weight: 2.204}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.213}
  errors: [null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.01, weight: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.208}
  errors: [0.2786, 0.3146, null]
- seed: 7
  solver: {proxy: true, lr: 0.0003401, weight: 1.241}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: true, error: 0.2406}
  errors: [null, 0.3327, null]
- seed: 8
  solver: {proxy: true, lr: 0.002929, weight: 0.9197}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.2406}
  errors: [null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.009215, weight: 1.579}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.2531}
  errors: [null, 0.3868, null]
