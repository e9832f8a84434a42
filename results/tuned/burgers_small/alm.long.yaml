format: 2
solver: {lr: 0.1267, dual_lr: 5.368, rho: 0.01217}
provenance:
  study: 0ea6a08a10bfdf11
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1267, dual_lr: 5.368, rho: 0.01217}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.3526}
  errors: [0.2632, null, null]
- seed: 1
  solver: {lr: 0.01141, dual_lr: 9.364, rho: 11.38}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.3485}
  errors: [0.3628, null, null]
- seed: 2
  solver: {lr: 0.1051, dual_lr: 0.03303, rho: 0.5712}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.3692}
  errors: [null, 0.3086, 0.2294]
- seed: 3
  solver: {lr: 0.07439, dual_lr: 0.1005, rho: 6.454}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.3106}
  errors: [0.1796, null, null]
- seed: 4
  solver: {lr: 0.04345, dual_lr: 0.4245, rho: 0.3318}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.3258}
  errors: [null, null, 0.2847]
- seed: 5
  solver: {lr: 0.01438, dual_lr: 0.7332, rho: 59.82}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.2776}
  errors: [0.3189, null, null]
- seed: 6
  solver: {lr: 0.006381, dual_lr: 17.38, rho: 29.34}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.31}
  errors: [null, null, 0.381]
- seed: 7
  solver: {lr: 0.00772, dual_lr: 17.7, rho: 0.006666}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.2193}
  errors: [0.424, null, 0.3866]
- seed: 8
  solver: {lr: 0.04135, dual_lr: 0.2397, rho: 2.651}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.3533}
  errors: [0.2763, null, null]
- seed: 9
  solver: {lr: 0.1989, dual_lr: 9.197, rho: 0.009458}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.3633}
  errors: [0.189, 0.3086, null]
