format: 2
solver: {lr: 0.1895, dual_lr: 1.179, rho: 0.003773}
provenance:
  study: 102d29361f022e7b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.3296, dual_lr: 0.231, rho: 5.459}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: -9.557}
  errors: [null, -9.809, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03391, dual_lr: 0.0926, rho: 0.006205}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: -9.996}
  errors: [-9.655, null, -8.679, null, null, null, -8.562, null, -8.024, null, null]
- seed: 2
  solver: {lr: 0.09102, dual_lr: 0.8911, rho: 0.005541}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: -9.245}
  errors: [null, null, null, -5.3, null, null, null, null, null, -5.552, null]
- seed: 3
  solver: {lr: 0.1928, dual_lr: 4.257, rho: 0.002504}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: -9.429}
  errors: [null, -5.929, null, null, null, -5.062, null, -5.019, null, null, null]
- seed: 4
  solver: {lr: 0.1335, dual_lr: 0.1626, rho: 0.8293}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: -9.093}
  errors: [null, null, -5.968, null, null, -7.134, null, null, -7.6, null, -6.362]
- seed: 5
  solver: {lr: 0.1895, dual_lr: 1.179, rho: 0.003773}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: -9.783}
  errors: [null, -7.329, null, null, null, null, null, -8.032, null, null, null]
- seed: 6
  solver: {lr: 0.0601, dual_lr: 1.987, rho: 0.02203}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: -10.93}
  errors: [null, null, null, -5.537, null, null, null, null, null, -7.289, null]
- seed: 7
  solver: {lr: 0.02737, dual_lr: 0.07175, rho: 0.004813}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: -9.709}
  errors: [null, null, null, -7.984, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09883, dual_lr: 0.1442, rho: 0.00252}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: -9.713}
  errors: [null, -9.284, -5.836, null, null, -4.908, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.5183, dual_lr: 2.985, rho: 17.3}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: -9.49}
  errors: [null, null, null, -7.959, null, -6.078, null, null, null, null, null]
