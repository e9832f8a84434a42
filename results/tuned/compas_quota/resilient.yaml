format: 2
solver: {proxy: false, lr: 0.07675, dual_lr: 0.01796, cost: 2.635}
provenance:
  study: 8420854446bff841
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2699, dual_lr: 0.009421, cost: 2.028}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.366}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01, cost: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.3287}
  errors: [null, null, null, null, null, 0.3467, null, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.08027, dual_lr: 0.06856, cost: 2.671}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.0286, dual_lr: 0.1229, cost: 1.821}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.3401}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.09028, dual_lr: 0.02829, cost: 0.6455}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.3433}
  errors: [null, null, null, null, 0.3391, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.0598, dual_lr: 0.07599, cost: 5.711}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.08729, dual_lr: 0.03177, cost: 7.889}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: 0.3457}
  errors: [null, null, null, null, 0.3283, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.1076, dual_lr: 0.02349, cost: 0.7985}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.332}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.07675, dual_lr: 0.01796, cost: 2.635}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.01195, dual_lr: 0.01049, cost: 243.0}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.3368}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
