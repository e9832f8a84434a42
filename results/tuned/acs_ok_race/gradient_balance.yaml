format: 2
solver: {lr: 0.02608, every: 1000}
provenance:
  study: 8979696e7b173623
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    every: [10, 100, 1000]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.009076, every: 100}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.2087}
  errors: [null]
- seed: 1
  solver: {lr: 0.01132, every: 100}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2174}
  errors: [null]
- seed: 2
  solver: {lr: 0.2696, every: 100}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.2118}
  errors: [null]
- seed: 3
  solver: {lr: 0.0103, every: 1000}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.2134}
  errors: [null]
- seed: 4
  solver: {lr: 0.01375, every: 1000}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.2126}
  errors: [null]
- seed: 5
  solver: {lr: 0.004232, every: 1000}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.2143}
  errors: [null]
- seed: 6
  solver: {lr: 0.01322, every: 1000}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.2126}
  errors: [null]
- seed: 7
  solver: {lr: 0.0004244, every: 10}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.2084}
  errors: [0.2266]
- seed: 8
  solver: {lr: 0.005724, every: 100}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.2118}
  errors: [null]
- seed: 9
  solver: {lr: 0.02608, every: 1000}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.2059}
  errors: [null]
