format: 2
solver: {proxy: true, lr: 0.1105, dual_lr: 0.6658, kp: 0.1061, nu: 0.6255}
provenance:
  study: fda9efd9cbff5fd3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.3226, dual_lr: 3.095, kp: 2.015, nu: 0.7666}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.1495}
  errors: [null, null, null, null, null, null, null, null, 0.4874, 0.4217, 0.8567]
- seed: 1
  solver: {proxy: true, lr: 0.08343, dual_lr: 6.305, kp: 0.3831, nu: 0.7699}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.1492}
  errors: [null, 0.487, null, null, 0.4594, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.1072, dual_lr: 0.0785, kp: 0.001074, nu: 0.5681}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.144}
  errors: [null, 0.519, 0.6279, 0.4945, null, null, 0.475, 0.4186, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1105, dual_lr: 0.6658, kp: 0.1061, nu: 0.6255}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.1459}
  errors: [0.537, null, null, 0.6973, 0.6792, null, null, null, null, 0.4505, 0.6702]
- seed: 4
  solver: {proxy: false, lr: 0.06199, dual_lr: 4.811, kp: 0.09673, nu: 0.3846}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.1518}
  errors: [null, 0.67, null, 0.6148, null, 0.6452, 0.5038, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.07078, dual_lr: 0.2825, kp: 0.09504, nu: 0.2469}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.1573}
  errors: [0.4428, 0.5094, null, null, 0.435, null, null, 0.4678, null, 0.6299, 0.4688]
- seed: 6
  solver: {proxy: true, lr: 0.04798, dual_lr: 1.37, kp: 0.04312, nu: 0.6394}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.1495}
  errors: [null, null, 0.4842, null, null, null, 0.8581, 0.4792, 0.4525, 0.7206, null]
- seed: 7
  solver: {proxy: true, lr: 0.03851, dual_lr: 0.2261, kp: 0.004089, nu: 0.2449}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.15}
  errors: [0.4392, 0.8492, null, null, null, 0.6691, null, null, 0.4618, 0.5762, 0.5788]
- seed: 8
  solver: {proxy: true, lr: 0.04284, dual_lr: 0.437, kp: 0.02672, nu: 0.5421}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.1438}
  errors: [0.8761, null, null, null, 0.4489, 0.4619, null, null, 0.5739, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.1696, dual_lr: 3.769, kp: 2.602, nu: 0.4239}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.1492}
  errors: [null, 0.9349, null, null, null, null, 0.9141, null, null, 0.4235, null]
