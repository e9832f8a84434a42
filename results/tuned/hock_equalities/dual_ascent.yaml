format: 2
solver: {lr: 0.003783, dual_lr: 0.004591}
provenance:
  study: 868ba478a9f62ca0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.001152, dual_lr: 25.82}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1728}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.001226, dual_lr: 0.009275}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.1823}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.001525, dual_lr: 1.151}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.1654}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.00127, dual_lr: 0.005105}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1856}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.001343, dual_lr: 0.3097}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.2013}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.002609, dual_lr: 0.003448}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.1805}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.003062, dual_lr: 0.001111}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1547}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.001311, dual_lr: 0.03544}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2062}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.003783, dual_lr: 0.004591}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 0.6052}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.001317, dual_lr: 5.717}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1739}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
