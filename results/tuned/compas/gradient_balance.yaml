format: 2
solver: {lr: 0.009807, every: 100}
provenance:
  study: 84b6748d0ba66431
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
  solver: {lr: 0.03, every: 1000}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.3676}
  errors: [0.3315]
- seed: 1
  solver: {lr: 0.008314, every: 1000}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.3692}
  errors: [0.4104]
- seed: 2
  solver: {lr: 0.006652, every: 10}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.3676}
  errors: [0.3272]
- seed: 3
  solver: {lr: 0.03, every: 1000}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.3636}
  errors: [0.3321]
- seed: 4
  solver: {lr: 0.03, every: 1000}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3644}
  errors: [0.3337]
- seed: 5
  solver: {lr: 0.05212, every: 1000}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3571}
  errors: [0.3321]
- seed: 6
  solver: {lr: 0.03, every: 1000}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.3595}
  errors: [0.4082]
- seed: 7
  solver: {lr: 0.009807, every: 100}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: true, error: 0.3749}
  errors: [0.3294]
- seed: 8
  solver: {lr: 0.01047, every: 1000}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.3652}
  errors: [0.3326]
- seed: 9
  solver: {lr: 0.1283, every: 1000}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.366}
  errors: [0.3326]
