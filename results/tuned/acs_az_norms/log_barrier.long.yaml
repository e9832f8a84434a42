format: 2
solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
provenance:
  study: dac44bdaf8ae46f0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: false, error: 0.3323}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.3349}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null]
- seed: 6
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: false, error: 0.3386}
  errors: [null, null, null]
- seed: 7
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.3395}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null]
