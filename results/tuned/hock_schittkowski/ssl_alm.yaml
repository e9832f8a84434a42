format: 2
solver: {lr: 0.04106, dual_lr: 0.287, rho: 11.08}
provenance:
  study: 7816d202c264c64b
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
  solver: {lr: 0.2387, dual_lr: 0.1284, rho: 5.288}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.04642}
  errors: [null, null, null, null, null, null, null, null, 0.00199, null, null]
- seed: 1
  solver: {lr: 1.607, dual_lr: 0.0552, rho: 3.249}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.04683}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 1.765, dual_lr: 0.6472, rho: 8.395}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.04089}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 2.126, dual_lr: 2.254, rho: 98.26}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.04662}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1116, dual_lr: 0.1219, rho: 8.337}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.04466}
  errors: [null, 0.3354, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04783, dual_lr: 0.04651, rho: 63.64}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.04649}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.3412, dual_lr: 0.6474, rho: 9.704}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.04596}
  errors: [null, null, null, null, null, null, 0.002895, null, null, null, 0.007341]
- seed: 7
  solver: {lr: 0.1585, dual_lr: 1.047, rho: 26.81}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.04532}
  errors: [0.00389, null, null, null, null, null, null, null, null, null, 0.1646]
- seed: 8
  solver: {lr: 0.03849, dual_lr: 0.5754, rho: 20.49}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.04741}
  errors: [null, null, 0.1207, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04106, dual_lr: 0.287, rho: 11.08}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.04853}
  errors: [null, null, null, null, null, null, null, 0.0007897, null, null, null]
