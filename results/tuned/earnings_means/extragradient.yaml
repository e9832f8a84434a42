format: 2
solver: {lr: 0.1386, dual_lr: 0.002842}
provenance:
  study: 73b7dcc4c8109557
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1386, dual_lr: 0.002842}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 8.936}
  errors: [null, 8.868, 9.164, null, null, null, 8.797, null, null, null, 8.908]
- seed: 1
  solver: {lr: 0.005768, dual_lr: 0.1076}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 8.901}
  errors: [9.906, null, null, null, 8.989, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05966, dual_lr: 0.1628}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 8.9}
  errors: [null, null, 9.167, null, 9.295, null, null, null, null, null, 9.015]
- seed: 3
  solver: {lr: 0.05832, dual_lr: 0.002613}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 8.821}
  errors: [9.33, null, null, null, 9.027, null, null, 8.906, null, null, 9.752]
- seed: 4
  solver: {lr: 0.007124, dual_lr: 0.02962}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 8.968}
  errors: [null, null, null, null, null, null, null, 8.946, null, null, null]
- seed: 5
  solver: {lr: 0.04245, dual_lr: 0.002748}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 8.975}
  errors: [null, null, null, null, 9.541, null, 9.479, null, null, 9.125, 9.124]
- seed: 6
  solver: {lr: 0.07567, dual_lr: 0.005297}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 8.803}
  errors: [null, null, null, null, null, null, null, 8.879, null, null, null]
- seed: 7
  solver: {lr: 0.01021, dual_lr: 0.00683}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 8.899}
  errors: [null, null, 9.028, null, 9.307, null, null, null, null, null, 8.954]
- seed: 8
  solver: {lr: 0.4189, dual_lr: 0.08401}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 8.888}
  errors: [null, null, 9.193, null, null, null, null, null, 9.117, null, null]
- seed: 9
  solver: {lr: 0.4193, dual_lr: 0.01544}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 8.859}
  errors: [null, null, null, 8.912, null, null, null, null, 9.019, null, 8.848]
