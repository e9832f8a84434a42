format: 2
solver: {lr: 0.1298, dual_lr: 0.09604, rho: 0.1237}
provenance:
  study: 2804a50573058c6b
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
  solver: {lr: 0.1298, dual_lr: 0.09604, rho: 0.1237}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1322, dual_lr: 0.06531, rho: 0.07805}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1809, dual_lr: 0.0392, rho: 0.2591}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1034, dual_lr: 0.04755, rho: 0.0271}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1174, dual_lr: 0.1193, rho: 0.008928}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.07417, dual_lr: 0.04676, rho: 0.5393}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.06479, dual_lr: 0.09359, rho: 0.9194}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.124, dual_lr: 0.1133, rho: 0.6303}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1558, dual_lr: 0.1513, rho: 0.3165}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03806, dual_lr: 0.2577, rho: 1.602}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
