format: 2
solver: {lr: 0.04362, dual_lr: 0.007966, kp: 1.169, nu: 0.0203}
provenance:
  study: 16f732e4ef78f62f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02126, dual_lr: 0.003084, kp: 1.212, nu: 0.1511}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.1999}
  errors: [null, 0.2488, 0.3897]
- seed: 1
  solver: {lr: 0.02485, dual_lr: 0.02898, kp: 3.961, nu: 0.1341}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.2}
  errors: [null, 0.2009, 0.2617]
- seed: 2
  solver: {lr: 0.02227, dual_lr: 0.006159, kp: 0.1085, nu: 0.4293}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.1999}
  errors: [null, 0.1999, 0.3639]
- seed: 3
  solver: {lr: 0.03, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1998}
  errors: [null, null, 0.2005]
- seed: 4
  solver: {lr: 0.1526, dual_lr: 0.01336, kp: 4.967, nu: 0.1742}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1999}
  errors: [0.2041, null, null]
- seed: 5
  solver: {lr: 0.04362, dual_lr: 0.007966, kp: 1.169, nu: 0.0203}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2}
  errors: [0.3491, null, null]
- seed: 6
  solver: {lr: 0.154, dual_lr: 0.01277, kp: 0.297, nu: 0.1899}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.1999}
  errors: [0.2009, null, null]
- seed: 7
  solver: {lr: 0.1101, dual_lr: 0.007654, kp: 0.3602, nu: 0.05695}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.1999}
  errors: [0.001115, 0.2006, 0.1939]
- seed: 8
  solver: {lr: 0.1133, dual_lr: 0.006095, kp: 0.2436, nu: 0.09336}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.1999}
  errors: [0.4003, 0.201, 0.2003]
- seed: 9
  solver: {lr: 0.09814, dual_lr: 0.009822, kp: 0.1721, nu: 0.02197}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.1999}
  errors: [null, 0.2012, 0.1996]
