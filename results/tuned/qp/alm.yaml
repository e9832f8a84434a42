format: 2
solver: {lr: 0.04742, dual_lr: 0.09132, rho: 8.837}
provenance:
  study: 06f73e4200e1b007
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
  solver: {lr: 0.05058, dual_lr: 0.002856, rho: 24.87}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.06767}
  errors: [null, 8.274e-05, null, 0.09917, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.4911, dual_lr: 8.976, rho: 64.85}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 0.06764}
  errors: [null, null, null, null, null, null, null, null, 1.394, null, null]
- seed: 2
  solver: {lr: 0.02535, dual_lr: 0.4789, rho: 12.64}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.06793}
  errors: [0.001947, null, null, null, 0.4618, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.5674, dual_lr: 0.01062, rho: 21.97}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.06761}
  errors: [null, null, 1.782, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1017, dual_lr: 0.002107, rho: 97.58}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.06767}
  errors: [null, null, 1.148, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04123, dual_lr: 0.04485, rho: 14.43}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.06763}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.04079, dual_lr: 0.003275, rho: 14.22}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.06836}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1182, dual_lr: 0.07804, rho: 10.63}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.06782}
  errors: [0.0006032, null, null, null, null, null, 0.0359, null, null, null, 0.6608]
- seed: 8
  solver: {lr: 0.04742, dual_lr: 0.09132, rho: 8.837}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.06831}
  errors: [null, null, null, null, null, 0.01768, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0763, dual_lr: 0.0009619, rho: 10.25}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.06817}
  errors: [null, 0.371, null, null, null, null, null, null, null, null, null]
