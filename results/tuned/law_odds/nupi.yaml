format: 2
solver: {proxy: false, lr: 0.09848, dual_lr: 0.04574, kp: 0.002773, nu: 0.6302}
provenance:
  study: 6181e667336d6e09
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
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
  solver: {proxy: true, lr: 0.003542, dual_lr: 0.003284, kp: 0.2442, nu: 0.1622}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.105}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.2818, dual_lr: 0.0591, kp: 0.001312, nu: 0.4182}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.1103}
  errors: [null, null, null, null, null, 0.1008, null, null, null, null, 0.09846]
- seed: 2
  solver: {proxy: false, lr: 0.1159, dual_lr: 0.001823, kp: 1.107, nu: 0.7834}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.1053}
  errors: [null, null, null, null, null, null, 0.1079, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.09848, dual_lr: 0.04574, kp: 0.002773, nu: 0.6302}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1108}
  errors: [null, null, null, null, 0.1096, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.2993, dual_lr: 0.002319, kp: 0.01807, nu: 0.1257}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.1099}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.006736, dual_lr: 0.008655, kp: 0.1994, nu: 0.0332}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.1065}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.1007, dual_lr: 0.005331, kp: 0.003757, nu: 0.3445}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, 0.1083, null, null, null, 0.1102, null]
- seed: 7
  solver: {proxy: true, lr: 0.02429, dual_lr: 0.03713, kp: 1.077, nu: 0.9315}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.1142}
  errors: [null, 0.1102, null, null, null, null, null, 0.1081, 0.111, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.1228, dual_lr: 0.07998, kp: 0.09813, nu: 0.5959}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.1072}
  errors: [null, null, null, null, 0.1054, null, null, null, 0.1035, null, 0.1058]
- seed: 9
  solver: {proxy: true, lr: 0.001347, dual_lr: 0.002284, kp: 1.536, nu: 0.3053}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
