format: 2
solver: {lr: 0.06837, dual_lr: 0.5118, rho: 0.004445}
provenance:
  study: 5bd747ff519e3ff6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.08278, dual_lr: 0.1249, rho: 0.001245}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, 0.039, null, null, null, 0.03621, null, null, null, null]
- seed: 1
  solver: {lr: 0.06359, dual_lr: 0.3226, rho: 0.003004}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: false, error: 0.0195}
  errors: [null, 0.03064, null, null, null, null, null, null, null, 0.02786, null]
- seed: 2
  solver: {lr: 0.06837, dual_lr: 0.5118, rho: 0.004445}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.02786}
  errors: [null, 0.02786, null, null, null, null, null, null, null, 0.03064, 0.03343]
- seed: 3
  solver: {lr: 0.1069, dual_lr: 1.125, rho: 7.916}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.02228}
  errors: [null, 0.03343, null, null, null, 0.03621, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.06401, dual_lr: 1.467, rho: 0.4481}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, 0.02786, null, null, null, 0.02786]
- seed: 5
  solver: {lr: 0.03083, dual_lr: 5.285, rho: 0.003579}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.0195}
  errors: [null, 0.04178, null, 0.03621, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1224, dual_lr: 8.799, rho: 0.01672}
  seeds: [7000]
  best_trial: 12
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, 0.02786, null, 0.03343, null, null, 0.039, null, null, 0.02228]
- seed: 7
  solver: {lr: 0.04083, dual_lr: 1.419, rho: 0.00201}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, 0.03343, null, null, 0.02786, null, null, null]
- seed: 8
  solver: {lr: 0.1111, dual_lr: 1.159, rho: 0.4795}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.02507}
  errors: [null, 0.039, null, null, null, 0.03343, null, 0.02786, null, null, null]
- seed: 9
  solver: {lr: 0.04293, dual_lr: 1.304, rho: 21.79}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, 0.039, null, null, null, null, null, null, null, 0.039]
