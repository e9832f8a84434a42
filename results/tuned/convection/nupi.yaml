format: 2
solver: {lr: 0.03108, dual_lr: 5.853, kp: 0.06108, nu: 0.1893}
provenance:
  study: 56fe370b9cf2b5f2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.05758, dual_lr: 0.0009082, kp: 0.00412, nu: 0.5005}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.3244}
  errors: [null, null, null, null, null, null, 0.03355, null, null, null, 0.02399]
- seed: 1
  solver: {lr: 0.02507, dual_lr: 14.02, kp: 2.73, nu: 0.0675}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.3306}
  errors: [null, null, null, null, null, null, null, 0.03313, null, null, null]
- seed: 2
  solver: {lr: 0.04666, dual_lr: 5.422, kp: 0.001598, nu: 0.5666}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.3593}
  errors: [0.05449, null, null, null, 0.0458, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03108, dual_lr: 5.853, kp: 0.06108, nu: 0.1893}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.3603}
  errors: [null, null, null, null, null, null, null, null, 0.04505, null, null]
- seed: 4
  solver: {lr: 0.05842, dual_lr: 0.5183, kp: 0.2499, nu: 0.04985}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.8348}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03064, dual_lr: 0.02283, kp: 0.01952, nu: 0.1282}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.6643}
  errors: [null, 0.0489, null, null, null, 0.05227, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05343, dual_lr: 0.00884, kp: 0.09839, nu: 0.3982}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: false, error: 0.1264}
  errors: [null, null, null, null, null, null, 0.04543, null, null, null, 0.02092]
- seed: 7
  solver: {lr: 0.0633, dual_lr: 1.381, kp: 4.505, nu: 0.9031}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3165}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04593, dual_lr: 0.06246, kp: 0.004086, nu: 0.09223}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 1.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.06313, dual_lr: 1.532, kp: 2.567, nu: 0.3022}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: false, error: 0.6632}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
