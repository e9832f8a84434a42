format: 2
solver: {proxy: true, lr: 0.07826, dual_lr: 0.1942}
provenance:
  study: 614f8940437ca5d0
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
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.00576, dual_lr: 0.08241}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.1038}
  errors: [0.1087, null, null, 0.1079, null, null, null, null, 0.1085, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.1041}
  errors: [null, 0.1013, null, null, 0.1025, 0.1029, 0.1004, null, 0.09846, 0.09808, 0.09808]
- seed: 2
  solver: {proxy: true, lr: 0.02505, dual_lr: 0.02893}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: 0.105}
  errors: [null, null, null, null, null, null, null, 0.106, 0.1054, null, 0.1069]
- seed: 3
  solver: {proxy: true, lr: 0.0479, dual_lr: 0.006247}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.1036}
  errors: [0.1102, 0.109, 0.1075, null, null, 0.1094, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.07826, dual_lr: 0.1942}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.105}
  errors: [null, 0.104, null, 0.1037, null, null, null, 0.104, null, 0.1025, null]
- seed: 5
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.1031}
  errors: [null, null, 0.1081, null, null, null, null, 0.1087, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.05348, dual_lr: 0.05985}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: true, error: 0.1046}
  errors: [null, null, null, 0.1073, 0.111, null, null, null, null, 0.1063, null]
- seed: 7
  solver: {proxy: true, lr: 0.2116, dual_lr: 0.1177}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.1113}
  errors: [null, 0.1108, null, null, null, null, 0.11, 0.109, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.3763, dual_lr: 0.03511}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.1062}
  errors: [null, 0.1042, null, 0.1015, null, 0.1038, 0.1019, null, 0.1038, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.02821, dual_lr: 0.05883}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: true, error: 0.107}
  errors: [null, 0.1052, 0.1085, null, 0.1085, 0.1077, 0.1098, null, 0.1069, null, null]
