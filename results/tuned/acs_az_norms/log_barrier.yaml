format: 2
solver: {lr: 0.3102, steepness: 0.05033, max_steepness: 2.753}
provenance:
  study: 7c552ec053656f9e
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1258, steepness: 0.04417, max_steepness: 4.53}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.3335}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0417, steepness: 0.05637, max_steepness: 9.597}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.3323}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.3349}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.002569, steepness: 0.07687, max_steepness: 4.846}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.3102, steepness: 0.05033, max_steepness: 2.753}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.3392}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.00436, steepness: 0.03792, max_steepness: 0.6406}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3305}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1512, steepness: 0.04956, max_steepness: 1.779}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 0.3386}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.2075, steepness: 0.04231, max_steepness: 70.23}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1745, steepness: 0.04929, max_steepness: 560.5}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.3395}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.4536, steepness: 0.05699, max_steepness: 168.5}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
