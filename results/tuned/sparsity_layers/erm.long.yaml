format: 2
solver: {lr: 0.02238}
provenance:
  study: 447392148bdd49e3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01992}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.0965}
  errors: [0.3297, 0.07493, 0.09391]
- seed: 1
  solver: {lr: 0.02839}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.0932}
  errors: [0.07592, 0.5894, 0.1139]
- seed: 2
  solver: {lr: 0.02238}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.0953}
  errors: [0.1039, 0.1978, null]
- seed: 3
  solver: {lr: 0.05}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.0945}
  errors: [0.4396, 0.08791, 0.1169]
- seed: 4
  solver: {lr: 0.05}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.0886}
  errors: [0.3646, 0.08691, 0.1099]
- seed: 5
  solver: {lr: 0.02438}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.0933}
  errors: [0.08492, null, 0.2088]
- seed: 6
  solver: {lr: 0.01584}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.0959}
  errors: [0.08591, 0.4436, 0.3227]
- seed: 7
  solver: {lr: 0.01578}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.0895}
  errors: [0.5165, 0.0969, 0.07692]
- seed: 8
  solver: {lr: 0.03857}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.0943}
  errors: [0.1229, 0.3277, 0.4476]
- seed: 9
  solver: {lr: 0.03459}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.091}
  errors: [0.2418, 0.09491, 0.6743]
