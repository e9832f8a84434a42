format: 2
solver: {lr: 0.01984, dual_lr: 3.947, rho: 2.188}
provenance:
  study: bfdfaddddcff880f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.1103, dual_lr: 0.01836, rho: 0.001055}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.573}
  errors: [null, 0.609, null, 0.709, null, null, null, 0.662, null, 0.603, null]
- seed: 1
  solver: {lr: 0.03835, dual_lr: 0.1002, rho: 3.058}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.574}
  errors: [null, null, null, 0.573, null, 0.67, null, null, null, 0.674, null]
- seed: 2
  solver: {lr: 0.01037, dual_lr: 0.08142, rho: 0.08778}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.57}
  errors: [null, 0.705, null, null, null, 0.667, null, 0.61, null, null, null]
- seed: 3
  solver: {lr: 0.01984, dual_lr: 3.947, rho: 2.188}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.586}
  errors: [0.662, null, 0.629, null, null, null, 0.586, null, 0.69, null, null]
- seed: 4
  solver: {lr: 0.02765, dual_lr: 1.101, rho: 0.009327}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.564}
  errors: [0.612, null, 0.688, null, 0.567, null, 0.653, null, null, null, 0.69]
- seed: 5
  solver: {lr: 0.06042, dual_lr: 0.02808, rho: 1.465}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.59}
  errors: [0.682, null, 0.593, null, 0.651, null, 0.598, null, 0.7, null, 0.615]
- seed: 6
  solver: {lr: 0.02493, dual_lr: 0.467, rho: 8.994}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.587}
  errors: [0.675, null, null, null, 0.68, null, 0.594, null, 0.637, null, 0.603]
- seed: 7
  solver: {lr: 0.02085, dual_lr: 0.2475, rho: 0.1226}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.578}
  errors: [0.601, null, 0.696, null, 0.624, null, 0.712, null, null, null, 0.671]
- seed: 8
  solver: {lr: 0.01249, dual_lr: 2.159, rho: 0.0192}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.586}
  errors: [0.685, 0.563, 0.614, null, 0.674, null, 0.577, null, null, null, 0.587]
- seed: 9
  solver: {lr: 0.05732, dual_lr: 0.01668, rho: 5.52}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.575}
  errors: [null, 0.668, null, null, null, 0.669, null, 0.597, null, 0.669, null]
