format: 2
solver: {lr: 0.03677, dual_lr: 0.163, rho: 0.1762}
provenance:
  study: 28cb284b95c6fe11
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04295, dual_lr: 0.1795, rho: 0.001301}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.8158}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03677, dual_lr: 0.163, rho: 0.1762}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.6376}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0203, dual_lr: 0.5832, rho: 0.005203}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.6718}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07891, dual_lr: 0.919, rho: 1.298}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.7767}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02427, dual_lr: 0.133, rho: 0.04522}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.8485}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04668, dual_lr: 10.31, rho: 0.7713}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 0.8414}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.02136, dual_lr: 0.4044, rho: 0.1549}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.6007}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01103, dual_lr: 0.1651, rho: 7.693}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.7774}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04223, dual_lr: 0.004191, rho: 0.001167}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 1.133}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01464, dual_lr: 0.07105, rho: 0.03959}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.789}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
