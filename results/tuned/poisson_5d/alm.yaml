format: 2
solver: {lr: 0.09024, dual_lr: 3.075, rho: 0.006074}
provenance:
  study: f7fd9f2f6c2f552a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07891, dual_lr: 21.62, rho: 0.002322}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.05001}
  errors: [null, null, null, null, 0.008027, null, null, 0.01251, null, null, null]
- seed: 1
  solver: {lr: 0.0384, dual_lr: 4.122, rho: 8.586}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.06585}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03567, dual_lr: 1.946, rho: 0.01921}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.04613}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.09447, dual_lr: 2.706, rho: 1.632}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.04367}
  errors: [null, null, null, null, null, null, 0.007325, null, null, null, null]
- seed: 4
  solver: {lr: 0.1434, dual_lr: 9.718, rho: 0.002609}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.04356}
  errors: [null, null, null, 0.008303, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1175, dual_lr: 0.9516, rho: 5.199}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.05398}
  errors: [null, null, null, null, null, null, 0.008014, null, null, null, null]
- seed: 6
  solver: {lr: 0.09024, dual_lr: 3.075, rho: 0.006074}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.05881}
  errors: [null, null, 0.009671, null, null, null, 0.009009, null, null, null, null]
- seed: 7
  solver: {lr: 0.0714, dual_lr: 1.185, rho: 0.0335}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.04675}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.07705, dual_lr: 0.4438, rho: 0.4229}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.03403}
  errors: [null, 0.01094, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1193, dual_lr: 2.437, rho: 0.4695}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.04895}
  errors: [null, null, null, null, null, null, 0.01024, null, null, null, 0.006737]
