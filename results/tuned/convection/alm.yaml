format: 2
solver: {lr: 0.02095, dual_lr: 0.7818, rho: 0.1312}
provenance:
  study: adeeae0c9bc363a8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06299, dual_lr: 1.113, rho: 0.1647}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.3244}
  errors: [null, null, null, 0.02716, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02148, dual_lr: 25.84, rho: 0.03028}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.3306}
  errors: [null, null, null, null, 0.05015, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.07019, dual_lr: 0.1774, rho: 0.01466}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.3593}
  errors: [null, null, null, null, null, 0.04363, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01394, dual_lr: 0.3079, rho: 0.03926}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.3603}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02235, dual_lr: 0.4468, rho: 0.04488}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.8348}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02095, dual_lr: 0.7818, rho: 0.1312}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.6643}
  errors: [null, 0.05774, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0228, dual_lr: 13.09, rho: 0.01386}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.1264}
  errors: [null, null, null, null, null, null, 0.02004, null, null, null, null]
- seed: 7
  solver: {lr: 0.02061, dual_lr: 7.279, rho: 0.00804}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.3165}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01799, dual_lr: 0.06424, rho: 0.02506}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 1.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04837, dual_lr: 10.28, rho: 0.1121}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.6632}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
