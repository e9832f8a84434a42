format: 2
solver: {lr: 0.03992, every: 1000}
provenance:
  study: 5f13f47302a8eef3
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
  solver: {lr: 0.1313, every: 1000}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.02507}
  errors: [null]
- seed: 1
  solver: {lr: 0.02134, every: 1000}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.03064}
  errors: [null]
- seed: 2
  solver: {lr: 0.02, every: 1000}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.03621}
  errors: [null]
- seed: 3
  solver: {lr: 0.02, every: 1000}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.03064}
  errors: [null]
- seed: 4
  solver: {lr: 0.03992, every: 1000}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.03343}
  errors: [null]
- seed: 5
  solver: {lr: 0.07694, every: 1000}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.03064}
  errors: [null]
- seed: 6
  solver: {lr: 0.02, every: 1000}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: false, error: 0.03621}
  errors: [null]
- seed: 7
  solver: {lr: 0.02866, every: 1000}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.03064}
  errors: [null]
- seed: 8
  solver: {lr: 0.04631, every: 1000}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.02786}
  errors: [null]
- seed: 9
  solver: {lr: 0.02557, every: 1000}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.02786}
  errors: [null]
