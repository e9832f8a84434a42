format: 2
solver: {lr: 0.008067, dual_lr: 2.993, kp: 0.1556, nu: 0.8365}
provenance:
  study: f632009d0eb2e2d6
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
  solver: {lr: 0.003527, dual_lr: 8.68, kp: 0.02941, nu: 0.3486}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.3555}
  errors: [0.4104, 0.3278, null, null, null, null, null, 0.3332, 0.4141, 0.3261, 0.3256]
- seed: 1
  solver: {lr: 0.008067, dual_lr: 2.993, kp: 0.1556, nu: 0.8365}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.3563}
  errors: [0.419, null, 0.3267, 0.3353, null, 0.433, 0.3283, null, 0.4109, null, null]
- seed: 2
  solver: {lr: 0.04401, dual_lr: 2.526, kp: 0.01997, nu: 0.6739}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.3538}
  errors: [0.3386, null, 0.3256, 0.4104, 0.3278, 0.3315, null, null, 0.3591, null, 0.3305]
- seed: 3
  solver: {lr: 0.008361, dual_lr: 0.5373, kp: 0.8794, nu: 0.2331}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.3547}
  errors: [null, 0.3261, null, 0.3364, null, 0.3607, 0.4071, 0.3267, 0.3299, null, null]
- seed: 4
  solver: {lr: 0.03, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.3555}
  errors: [null, null, 0.4028, null, null, 0.3278, 0.4131, 0.3245, 0.3278, null, 0.3375]
- seed: 5
  solver: {lr: 0.007406, dual_lr: 1.486, kp: 2.577, nu: 0.08294}
  seeds: [6000]
  best_trial: 10
  untuned: {solved: false, error: 0.3538}
  errors: [null, null, null, 0.3326, null, 0.3413, 0.412, 0.3704, 0.3224, 0.4325, null]
- seed: 6
  solver: {lr: 0.05152, dual_lr: 0.06409, kp: 3.044, nu: 0.07803}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.3595}
  errors: [null, 0.4163, 0.3326, null, 0.3483, 0.4023, null, null, 0.3245, 0.4201, null]
- seed: 7
  solver: {lr: 0.02548, dual_lr: 0.9362, kp: 4.756, nu: 0.5515}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.353}
  errors: [null, null, null, 0.3315, null, null, 0.4222, null, 0.3299, null, null]
- seed: 8
  solver: {lr: 0.007221, dual_lr: 0.1879, kp: 1.855, nu: 0.1633}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 0.3563}
  errors: [0.412, 0.3299, null, 0.3413, null, null, null, null, 0.3985, 0.3315, null]
- seed: 9
  solver: {lr: 0.0326, dual_lr: 1.993, kp: 1.661, nu: 0.6293}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.3555}
  errors: [0.3315, null, null, 0.3283, null, 0.4379, 0.4087, null, null, 0.331, null]
