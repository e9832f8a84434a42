format: 2
solver: {lr: 0.06414, steepness: 2.174, max_steepness: 0.906}
provenance:
  study: d1e9cc5ce61ad375
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.1851, steepness: 1.171, max_steepness: 1606.0}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.9042}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06489, steepness: 5.928, max_steepness: 2.094}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.8972}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.06414, steepness: 2.174, max_steepness: 0.906}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.8865}
  errors: [null, null, null, null, null, 0.6484, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.09507, steepness: 48.97, max_steepness: 1.018}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.8865}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.7752]
- seed: 4
  solver: {lr: 0.07, steepness: 0.8658, max_steepness: 0.7973}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.9018}
  errors: [null, null, 0.5005, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.2316, steepness: 0.6104, max_steepness: 2.555}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.8865}
  errors: [null, null, null, null, null, null, null, null, 0.7053, null, null]
- seed: 6
  solver: {lr: 0.1161, steepness: 4.248, max_steepness: 0.4051}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.7695}
  errors: [null, 0.6793, null, null, null, null, null, 0.5844, null, null, null]
- seed: 7
  solver: {lr: 0.1503, steepness: 0.7464, max_steepness: 227.0}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.8865}
  errors: [null, null, null, null, null, null, null, null, 0.6603, null, null]
- seed: 8
  solver: {lr: 0.1252, steepness: 107.7, max_steepness: 0.6735}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.902}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1612, steepness: 0.8138, max_steepness: 94.63}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.8865}
  errors: [null, null, null, null, 0.7572, null, 0.7722, null, null, null, 0.8062]
