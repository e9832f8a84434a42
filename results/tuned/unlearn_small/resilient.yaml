format: 2
solver: {lr: 0.9558, dual_lr: 28.54, cost: 604.7}
provenance:
  study: 46f13e02e025cdbc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00408, dual_lr: 0.4229, cost: 0.8096}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 21.39}
  errors: [29.55, null, 61.93, null, 29.15, null, 54.53, null, 20.27, null, 59.75]
- seed: 1
  solver: {lr: 0.003298, dual_lr: 0.5846, cost: 324.9}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 21.49}
  errors: [56.23, null, 31.52, null, 63.04, null, 32.19, null, 46.1, null, null]
- seed: 2
  solver: {lr: 0.003548, dual_lr: 0.01525, cost: 106.8}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 20.39}
  errors: [null, 53.61, null, 26.91, null, 62.03, null, 27.42, null, 41.81, null]
- seed: 3
  solver: {lr: 0.004464, dual_lr: 0.02289, cost: 77.83}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 20.09}
  errors: [null, null, 42.17, null, 23.29, null, 60.94, null, 26.52, null, 54.49]
- seed: 4
  solver: {lr: 0.003406, dual_lr: 0.0181, cost: 21.99}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 19.51}
  errors: [null, 62.94, null, 21.83, null, 49.74, null, 21.37, null, 64.79, null]
- seed: 5
  solver: {lr: 0.05583, dual_lr: 21.48, cost: 28.92}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 19.45}
  errors: [24.23, null, 51.39, null, 24.74, 14.91, 62.75, null, null, null, 38.0]
- seed: 6
  solver: {lr: 0.06307, dual_lr: 5.602, cost: 478.9}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 20.24}
  errors: [56.43, null, 31.85, null, 63.47, 12.01, 32.05, null, 46.28, null, null]
- seed: 7
  solver: {lr: 0.12, dual_lr: 23.79, cost: 202.9}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 20.1}
  errors: [61.64, null, 24.14, 14.43, 51.96, null, 23.93, null, 58.75, null, 20.66]
- seed: 8
  solver: {lr: 0.003948, dual_lr: 0.8811, cost: 1.676}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 19.34}
  errors: [null, 60.82, null, 22.29, null, 42.03, 48.73, null, null, 63.59, null]
- seed: 9
  solver: {lr: 0.9558, dual_lr: 28.54, cost: 604.7}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 19.0}
  errors: [21.09, 11.65, 61.32, null, null, null, 39.08, null, 24.37, null, 65.1]
