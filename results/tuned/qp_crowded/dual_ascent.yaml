format: 2
solver: {lr: 0.0002165, dual_lr: 0.233}
provenance:
  study: acd384d63d10fca9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.0002025, dual_lr: 2.071}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.1232}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.004145, dual_lr: 0.008427}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.1331}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0003157, dual_lr: 0.007053}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.07379}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.004583, dual_lr: 0.005296}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.01064}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.001968, dual_lr: 0.005801}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.4154}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0002051, dual_lr: 1.256}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.3795}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0002165, dual_lr: 0.233}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: false, error: 0.598}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0002016, dual_lr: 0.2451}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.3923}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0023, dual_lr: 0.01244}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.4616}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0002636, dual_lr: 5.025}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.08623}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
