format: 2
solver: {lr: 0.01143, every: 1000}
provenance:
  study: b405e5481357e40d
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
  solver: {lr: 0.002498, every: 10}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.2891}
  errors: [0.4611]
- seed: 1
  solver: {lr: 0.005573, every: 1000}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.2238}
  errors: [null]
- seed: 2
  solver: {lr: 0.4428, every: 100}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.3414}
  errors: [0.4015]
- seed: 3
  solver: {lr: 0.008964, every: 1000}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.215}
  errors: [null]
- seed: 4
  solver: {lr: 0.005889, every: 100}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.2379}
  errors: [null]
- seed: 5
  solver: {lr: 0.003, every: 1000}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.3771}
  errors: [null]
- seed: 6
  solver: {lr: 0.003, every: 1000}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.4}
  errors: [null]
- seed: 7
  solver: {lr: 0.005596, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.2299}
  errors: [null]
- seed: 8
  solver: {lr: 0.01143, every: 1000}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.3693}
  errors: [null]
- seed: 9
  solver: {lr: 0.003, every: 1000}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: false, error: 0.2596}
  errors: [null]
