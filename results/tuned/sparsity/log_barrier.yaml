format: 2
solver: {lr: 0.05094, steepness: 3.685, max_steepness: 314.9}
provenance:
  study: 7da21df0698e3885
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05094, steepness: 3.685, max_steepness: 314.9}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.1957}
  errors: [null, null, null, null, null, null, null, null, 0.6755, null, null]
- seed: 1
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2077}
  errors: [null, null, 0.439, null, 0.573, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05874, steepness: 1.962, max_steepness: 373.5}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.2312}
  errors: [0.4645, null, null, null, null, null, null, null, 0.297, null, null]
- seed: 3
  solver: {lr: 0.05, steepness: 5.0, max_steepness: 100.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1898}
  errors: [null, null, null, null, null, null, null, null, null, 0.805, null]
- seed: 4
  solver: {lr: 0.122, steepness: 1.057, max_steepness: 91.66}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.233}
  errors: [null, 0.6235, null, null, null, 0.7935, null, 0.233, null, null, null]
- seed: 5
  solver: {lr: 0.08089, steepness: 1.763, max_steepness: 59.66}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 0.2524}
  errors: [null, null, 0.3995, null, 0.242, null, null, null, 0.264, null, 0.581]
- seed: 6
  solver: {lr: 0.1076, steepness: 2.413, max_steepness: 492.2}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1911}
  errors: [null, null, 0.2325, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03592, steepness: 2.249, max_steepness: 328.9}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.2404}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04262, steepness: 3.908, max_steepness: 17.42}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.2395}
  errors: [0.2025, null, null, null, 0.3105, null, null, null, null, null, 0.773]
- seed: 9
  solver: {lr: 0.06504, steepness: 2.564, max_steepness: 379.2}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 0.2343}
  errors: [null, null, null, null, 0.2075, null, null, null, null, null, 0.3565]
