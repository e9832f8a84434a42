format: 2
solver: {lr: 0.06771, steepness: 2.473, max_steepness: 104.8}
provenance:
  study: 8eddc73dc69027b2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.06771, steepness: 2.473, max_steepness: 104.8}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.6816}
  errors: [null, null, null, 0.4606, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1384, steepness: 54.21, max_steepness: 248.9}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.6082}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.146, steepness: 20.59, max_steepness: 594.3}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.6202}
  errors: [null, null, null, null, null, 0.4874, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1057, steepness: 74.13, max_steepness: 110.8}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.6592}
  errors: [null, null, null, null, null, null, null, null, null, 0.5122, null]
- seed: 4
  solver: {lr: 0.04592, steepness: 0.03172, max_steepness: 760.5}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.6709}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04026, steepness: 0.7328, max_steepness: 188.1}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.77}
  errors: [null, null, null, null, null, null, null, null, 0.9198, null, null]
- seed: 6
  solver: {lr: 0.0745, steepness: 22.73, max_steepness: 81.46}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.5813}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05002, steepness: 15.32, max_steepness: 223.9}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.5961}
  errors: [null, 0.666, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09175, steepness: 2.568, max_steepness: 5.947}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.6497}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1039, steepness: 126.0, max_steepness: 19.02}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.6494}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
