format: 2
solver: {lr: 1.878, damping: 2.385e-07}
provenance:
  study: 9fb5d815667b4202
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 1.702, damping: 2.467e-06}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 0.0002259}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 1.349, damping: 1.47e-07}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: true, error: 0.0001926}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 1.878, damping: 2.385e-07}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.0002715}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 1.0, damping: 1.0e-06}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.0002326}
  errors: [null, null, null, null, null, null, null, null, 0.0001835, null, null]
- seed: 4
  solver: {lr: 1.0, damping: 1.0e-06}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.0002441}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 1.0, damping: 1.0e-06}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.0002537}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 1.755, damping: 4.499e-07}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.0003416}
  errors: [null, null, null, 0.0004893, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 1.0, damping: 1.0e-06}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.0001735}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 1.093, damping: 1.512e-07}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.000236}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 1.0, damping: 1.0e-06}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.0002894}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
