format: 2
solver: {lr: 0.02554, dual_lr: 0.02385, kp: 0.01609, nu: 0.4563}
provenance:
  study: fa2ebcc79d73f55e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03934, dual_lr: 6.778, kp: 0.003041, nu: 0.03247}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.573}
  errors: [null, null, 0.664, null, 0.604, null, 0.659, null, 0.594, null, 0.688]
- seed: 1
  solver: {lr: 0.01097, dual_lr: 0.08148, kp: 0.7757, nu: 0.7016}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.574}
  errors: [0.696, null, 0.609, null, null, null, 0.598, null, 0.7, null, null]
- seed: 2
  solver: {lr: 0.01618, dual_lr: 1.321, kp: 0.07339, nu: 0.3912}
  seeds: [3000]
  best_trial: 7
  untuned: {solved: false, error: 0.57}
  errors: [null, null, null, 0.698, null, 0.603, null, null, null, 0.637, null]
- seed: 3
  solver: {lr: 0.01008, dual_lr: 0.009958, kp: 0.001829, nu: 0.4894}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: false, error: 0.586}
  errors: [null, 0.594, null, 0.69, null, null, null, 0.666, null, 0.623, 0.589]
- seed: 4
  solver: {lr: 0.02605, dual_lr: 0.02554, kp: 0.4684, nu: 0.2592}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.564}
  errors: [null, null, 0.662, null, 0.567, null, 0.65, null, 0.627, null, 0.683]
- seed: 5
  solver: {lr: 0.03865, dual_lr: 0.02347, kp: 6.678, nu: 0.71}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.59}
  errors: [null, 0.583, null, null, null, 0.652, null, 0.688, null, null, null]
- seed: 6
  solver: {lr: 0.01688, dual_lr: 0.1487, kp: 0.009935, nu: 0.3837}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.587}
  errors: [null, null, null, 0.614, null, 0.624, null, 0.645, null, 0.591, null]
- seed: 7
  solver: {lr: 0.0237, dual_lr: 1.42, kp: 8.717, nu: 0.3094}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.578}
  errors: [null, null, null, 0.7, null, 0.591, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02554, dual_lr: 0.02385, kp: 0.01609, nu: 0.4563}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.586}
  errors: [null, 0.576, null, null, null, 0.661, null, 0.585, null, null, null]
- seed: 9
  solver: {lr: 0.01443, dual_lr: 4.167, kp: 19.61, nu: 0.887}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.575}
  errors: [null, null, null, 0.698, null, 0.593, null, 0.653, null, null, null]
