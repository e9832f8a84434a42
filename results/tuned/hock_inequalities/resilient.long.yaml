format: 2
solver: {lr: 0.01966, dual_lr: 2.643, cost: 298.6}
provenance:
  study: e548fb5cacb87288
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1657, dual_lr: 0.1445, cost: 171.6}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.1518}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.009452, dual_lr: 5.774, cost: 394.2}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: false, error: 0.1414}
  errors: [0.0005011, null, null]
- seed: 2
  solver: {lr: 0.01681, dual_lr: 0.003706, cost: 346.3}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.1306}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.0338, dual_lr: 0.009536, cost: 32.91}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.1071}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.01014, dual_lr: 0.1104, cost: 253.0}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.1082}
  errors: [0.1496, null, 0.2]
- seed: 5
  solver: {lr: 0.253, dual_lr: 0.03195, cost: 334.5}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.1623}
  errors: [null, 0.1965, null]
- seed: 6
  solver: {lr: 0.08476, dual_lr: 0.01369, cost: 14.34}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1564}
  errors: [null, null, 0.3563]
- seed: 7
  solver: {lr: 0.01966, dual_lr: 2.643, cost: 298.6}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.1172}
  errors: [0.3941, null, null]
- seed: 8
  solver: {lr: 0.2804, dual_lr: 18.57, cost: 1.797}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.1581}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.02846, dual_lr: 0.1443, cost: 19.43}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.108}
  errors: [null, null, null]
