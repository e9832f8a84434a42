format: 2
solver: {proxy: true, lr: 0.02011, dual_lr: 0.09957, rho: 2.346}
provenance:
  study: 8bef4e7c462da1bb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: cad848aac6b3e54d}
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
  solver: {proxy: true, lr: 0.007945, dual_lr: 0.09103, rho: 3.26}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1038}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01047, dual_lr: 0.003162, rho: 4.713}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.1048}
  errors: [0.1021, 0.09846, 0.09942, null, null, 0.1008, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.02206, dual_lr: 0.02288, rho: 2.251}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.1038}
  errors: [null, 0.1058, null, null, null, null, null, null, 0.1077, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.2199, dual_lr: 0.02659, rho: 3.263}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.1034}
  errors: [null, null, 0.1104, null, 0.1083, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02011, dual_lr: 0.09957, rho: 2.346}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.1043}
  errors: [null, null, null, null, 0.104, null, null, 0.1019, 0.1048, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.008244, dual_lr: 0.0006801, rho: 8.172}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.1026}
  errors: [0.1063, null, null, 0.1085, null, null, 0.1063, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0403, dual_lr: 0.01011, rho: 1.371}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.1046}
  errors: [0.1085, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.03908, dual_lr: 0.06388, rho: 0.01167}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1111}
  errors: [null, 0.1094, 0.1106, null, 0.1069, null, 0.109, null, null, null, 0.1088]
- seed: 8
  solver: {proxy: true, lr: 0.02248, dual_lr: 1.334, rho: 0.01862}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.1077}
  errors: [null, null, null, 0.1075, null, null, null, null, 0.1075, null, 0.1017]
- seed: 9
  solver: {proxy: true, lr: 0.03516, dual_lr: 0.001679, rho: 27.19}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.1065}
  errors: [null, 0.1075, null, null, null, 0.1085, null, null, null, null, null]
