format: 2
solver: {lr: 0.08072, every: 1000}
provenance:
  study: 7b636501a2ce2530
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
  solver: {lr: 0.05, every: 1000}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.251}
  errors: [0.252]
- seed: 1
  solver: {lr: 0.05, every: 1000}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.189}
  errors: [null]
- seed: 2
  solver: {lr: 0.05, every: 1000}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.3097}
  errors: [0.5315]
- seed: 3
  solver: {lr: 0.05594, every: 1000}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.3154}
  errors: [0.5065]
- seed: 4
  solver: {lr: 0.05, every: 1000}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.22}
  errors: [null]
- seed: 5
  solver: {lr: 0.07104, every: 1000}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3237}
  errors: [null]
- seed: 6
  solver: {lr: 0.05, every: 1000}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2818}
  errors: [null]
- seed: 7
  solver: {lr: 0.08072, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.2748}
  errors: [0.556]
- seed: 8
  solver: {lr: 0.05, every: 1000}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.2608}
  errors: [null]
- seed: 9
  solver: {lr: 0.05, every: 1000}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2928}
  errors: [null]
