format: 2
solver: {proxy: true, lr: 0.008321, dual_lr: 0.007535}
provenance:
  study: d0e1439135704a76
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
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.05983, dual_lr: 0.003408}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1005}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.04456, dual_lr: 0.08497}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.1082}
  errors: [null, null, null, 0.1017, 0.1006, null, null, null, null, null, 0.1004]
- seed: 2
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.04344, dual_lr: 0.05908}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.1031}
  errors: [null, null, null, null, 0.1098, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.008321, dual_lr: 0.007535}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.1067}
  errors: [null, null, null, null, null, null, null, null, null, 0.1044, null]
- seed: 5
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.1034}
  errors: [null, null, null, null, null, null, null, null, 0.1096, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.01207, dual_lr: 0.001883}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1053}
  errors: [null, 0.1085, null, null, null, null, null, 0.1065, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.0112, dual_lr: 0.04408}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: 0.1118}
  errors: [0.1077, null, null, 0.1106, null, null, null, null, null, null, 0.1096]
- seed: 8
  solver: {proxy: true, lr: 0.1896, dual_lr: 0.03309}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.1123}
  errors: [null, null, 0.1069, 0.105, null, 0.1069, null, null, 0.1065, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.006073, dual_lr: 0.004969}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: true, error: 0.1084}
  errors: [0.1094, null, null, null, null, null, null, null, null, null, null]
