format: 2
solver: {lr: 0.01537, weight: 3.459}
provenance:
  study: a9499e7a67fb6878
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01537, weight: 3.459}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.735}
  errors: [null, null, null, 0.717, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02634, weight: 9.009}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.7225}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02161, weight: 3.999}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.7215}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01179, weight: 8.55}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.731}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03515, weight: 7.278}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.7165}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01582, weight: 2.621}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.753}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.02, weight: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.736}
  errors: [null, null, null, 0.744, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.02754, weight: 2.604}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.724}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02641, weight: 43.58}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.732}
  errors: [null, null, null, null, null, null, 0.7255, null, null, null, null]
- seed: 9
  solver: {lr: 0.0125, weight: 4.621}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.7355}
  errors: [null, null, null, 0.7295, null, null, null, null, null, null, null]
