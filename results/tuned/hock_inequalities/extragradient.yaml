format: 2
solver: {lr: 0.1319, dual_lr: 9.446}
provenance:
  study: 4f2ad2d902c727d8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.09311, dual_lr: 1.709}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.7931}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.4938]
- seed: 1
  solver: {lr: 0.1493, dual_lr: 6.437}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.7951}
  errors: [null, null, null, null, null, null, null, 0.2087, null, 0.2116, null]
- seed: 2
  solver: {lr: 0.2133, dual_lr: 10.96}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: false, error: 0.7981}
  errors: [null, 0.2255, null, null, null, null, null, null, null, 0.2081, null]
- seed: 3
  solver: {lr: 0.1319, dual_lr: 9.446}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.7967}
  errors: [null, null, null, null, 0.2078, null, null, null, null, null, 0.3829]
- seed: 4
  solver: {lr: 0.1476, dual_lr: 20.66}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.7963}
  errors: [0.2431, null, 0.4433, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1307, dual_lr: 7.271}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.795}
  errors: [null, 0.2116, null, null, null, 0.2454, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.09948, dual_lr: 0.3843}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.7945}
  errors: [0.2982, null, 1.098, null, null, null, 0.2837, null, 1.153, null, null]
- seed: 7
  solver: {lr: 0.1522, dual_lr: 17.1}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.7929}
  errors: [null, null, null, null, null, null, 0.2054, null, null, null, null]
- seed: 8
  solver: {lr: 0.6734, dual_lr: 0.02556}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.794}
  errors: [null, null, null, 0.4221, null, 0.8038, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1695, dual_lr: 0.1322}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.7956}
  errors: [null, 0.2043, null, null, null, 0.34, null, null, null, null, null]
