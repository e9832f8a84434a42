format: 2
solver: {lr: 0.007776, dual_lr: 0.001272}
provenance:
  study: a70f3f587770b556
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03642, dual_lr: 0.005795}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.2003}
  errors: [0.2, null, null]
- seed: 1
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2004}
  errors: [0.2063, 0.5421, null]
- seed: 2
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2006}
  errors: [0.9856, 0.2397, null]
- seed: 3
  solver: {lr: 0.09956, dual_lr: 0.001476}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.2002}
  errors: [null, 0.1968, 0.266]
- seed: 4
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2003}
  errors: [null, 0.208, null]
- seed: 5
  solver: {lr: 0.01304, dual_lr: 0.001127}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: true, error: 0.2005}
  errors: [null, null, 0.2082]
- seed: 6
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2004}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2003}
  errors: [null, 0.2198, null]
- seed: 8
  solver: {lr: 0.007776, dual_lr: 0.001272}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.2002}
  errors: [null, 0.2011, 0.2019]
- seed: 9
  solver: {lr: 0.01148, dual_lr: 0.009847}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.2002}
  errors: [null, null, 0.201]
