format: 2
solver: {lr: 0.1289, dual_lr: 19.27, cost: 2.004}
provenance:
  study: 06c92611f2b45396
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.08566, dual_lr: 5.199, cost: 3.572}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.1265}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.3097, dual_lr: 0.009401, cost: 65.14}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.1342}
  errors: [null, 0.7403, null]
- seed: 2
  solver: {lr: 0.1289, dual_lr: 19.27, cost: 2.004}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.1331}
  errors: [0.6494, null, null]
- seed: 3
  solver: {lr: 0.2894, dual_lr: 0.001073, cost: 14.43}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1283}
  errors: [0.8541, null, null]
- seed: 4
  solver: {lr: 0.2873, dual_lr: 0.001462, cost: 160.2}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.1543}
  errors: [null, null, 0.8492]
- seed: 5
  solver: {lr: 0.2644, dual_lr: 0.4669, cost: 54.4}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.1234}
  errors: [null, null, 0.7483]
- seed: 6
  solver: {lr: 0.1181, dual_lr: 1.807, cost: 0.4973}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.1447}
  errors: [null, 0.4016, null]
- seed: 7
  solver: {lr: 0.002734, dual_lr: 0.02042, cost: 30.5}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.1283}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.1763, dual_lr: 0.00334, cost: 1.707}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.1365}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.2061, dual_lr: 0.003071, cost: 4.921}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.1304}
  errors: [null, null, null]
