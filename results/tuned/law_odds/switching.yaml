format: 2
solver: {proxy: true, lr: 0.01273, constraint_lr: 0.009176, threshold: 0.0127}
provenance:
  study: 93eca43d28ccc9c4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.9259, constraint_lr: 0.02249, threshold: 2.131e-05}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.1089}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.05431, constraint_lr: 0.05832, threshold: 0.03076}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1115}
  errors: [null, null, null, null, null, 0.1025, null, null, null, null, 0.09981]
- seed: 2
  solver: {proxy: true, lr: 0.4055, constraint_lr: 0.3982, threshold: 0.135}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.2906, constraint_lr: 0.1535, threshold: 0.0549}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.8284}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03797, constraint_lr: 0.02183, threshold: 0.0001153}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.08435, constraint_lr: 0.03577, threshold: 1.26e-05}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.8817}
  errors: [null, null, null, null, 0.1081, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.05575, constraint_lr: 0.06807, threshold: 1.12e-05}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.8555}
  errors: [null, null, null, 0.1119, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1552, constraint_lr: 0.05019, threshold: 1.609e-06}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.7993}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.008907, constraint_lr: 0.008486, threshold: 0.001146}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.1103}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.01273, constraint_lr: 0.009176, threshold: 0.0127}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.1135}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
