format: 2
solver: {proxy: true, lr: 0.02899, dual_lr: 0.02073, rho: 0.001262}
provenance:
  study: 05e61c1474c691a9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.07822, dual_lr: 0.006632, rho: 0.112}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.03763, dual_lr: 0.02687, rho: 4.184}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.1079}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.101]
- seed: 2
  solver: {proxy: true, lr: 0.07306, dual_lr: 0.04025, rho: 0.003519}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, 0.1058, null, null, null, 0.1085, null, 0.1063, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.02061, dual_lr: 0.0009952, rho: 0.2997}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03463, dual_lr: 0.04581, rho: 0.03227}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.1101}
  errors: [null, null, 0.1048, null, null, null, null, null, null, 0.1052, null]
- seed: 5
  solver: {proxy: true, lr: 0.02899, dual_lr: 0.02073, rho: 0.001262}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, 0.1077, null, 0.1085, null, null, 0.1083, null, null, 0.1085]
- seed: 6
  solver: {proxy: true, lr: 0.02241, dual_lr: 0.0163, rho: 0.001764}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.1075}
  errors: [null, null, null, null, null, null, null, 0.111, null, 0.1094, null]
- seed: 7
  solver: {proxy: true, lr: 0.02611, dual_lr: 0.01955, rho: 0.07726}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.1127}
  errors: [null, null, null, 0.1106, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.03255, dual_lr: 0.01658, rho: 0.176}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.1082}
  errors: [null, null, 0.1075, null, 0.1075, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.003808, dual_lr: 0.001904, rho: 1.195}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
