format: 2
solver: {lr: 0.003702, dual_lr: 0.03206, kp: 0.1179, nu: 0.4809}
provenance:
  study: 85c3ecaf8f293149
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.01074, dual_lr: 0.007158, kp: 0.2408, nu: 0.649}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 9.471}
  errors: [null, null, null, null, null, null, null, 9.772, 8.875, null, null]
- seed: 1
  solver: {lr: 0.01341, dual_lr: 0.01148, kp: 0.7691, nu: 0.7628}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 9.439}
  errors: [null, null, null, 9.324, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04386, dual_lr: 0.01401, kp: 0.06001, nu: 0.188}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 9.378}
  errors: [9.466, null, null, null, 9.05, null, null, 9.895, null, 9.021, null]
- seed: 3
  solver: {lr: 0.001981, dual_lr: 0.0303, kp: 0.02744, nu: 0.3162}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 9.327}
  errors: [9.5, null, null, 9.029, null, null, null, 9.742, 9.221, null, null]
- seed: 4
  solver: {lr: 0.00882, dual_lr: 0.002077, kp: 0.003105, nu: 0.1719}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: true, error: 9.413}
  errors: [8.875, null, null, 9.436, null, null, null, null, 8.84, null, null]
- seed: 5
  solver: {lr: 0.01352, dual_lr: 0.2689, kp: 2.492, nu: 0.9011}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 9.412}
  errors: [null, 9.749, 9.778, null, null, 9.029, null, null, null, null, 9.42]
- seed: 6
  solver: {lr: 0.005001, dual_lr: 0.007679, kp: 0.147, nu: 0.8992}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 9.427}
  errors: [null, null, null, null, 9.4, 9.0, 9.182, null, null, null, null]
- seed: 7
  solver: {lr: 0.1235, dual_lr: 0.001082, kp: 0.1243, nu: 0.6164}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 9.445}
  errors: [null, null, null, 9.121, 8.939, 9.89, null, 9.315, 9.239, null, null]
- seed: 8
  solver: {lr: 0.003702, dual_lr: 0.03206, kp: 0.1179, nu: 0.4809}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 9.378}
  errors: [null, null, 9.02, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1781, dual_lr: 0.00121, kp: 0.00756, nu: 0.6278}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 9.561}
  errors: [9.771, null, null, null, null, null, null, 8.841, 9.139, null, null]
