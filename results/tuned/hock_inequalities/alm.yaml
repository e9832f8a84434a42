format: 2
solver: {lr: 0.4951, dual_lr: 1.767, rho: 78.46}
provenance:
  study: 1190288bb73d81d9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.2664, dual_lr: 0.08895, rho: 0.001512}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.2043}
  errors: [null, 0.008815, null, null, null, 0.2119, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.2638, dual_lr: 1.467, rho: 1.577}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.2044}
  errors: [0.1252, null, null, null, null, null, 0.3587, null, null, null, null]
- seed: 2
  solver: {lr: 0.1044, dual_lr: 3.459, rho: 0.8229}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.205}
  errors: [0.1993, null, null, null, null, null, 0.2032, null, null, null, 0.06047]
- seed: 3
  solver: {lr: 0.6457, dual_lr: 1.065, rho: 44.63}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.2043}
  errors: [0.0004459, null, 0.01452, null, null, null, 0.2029, null, null, null, null]
- seed: 4
  solver: {lr: 0.4951, dual_lr: 1.767, rho: 78.46}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.2045}
  errors: [null, null, null, null, null, 0.1943, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08163, dual_lr: 11.93, rho: 4.025}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.2045}
  errors: [null, 0.1998, null, 0.02474, null, null, null, null, null, 0.01277, null]
- seed: 6
  solver: {lr: 0.0883, dual_lr: 10.26, rho: 0.357}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2048}
  errors: [null, null, null, null, null, 0.09384, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08563, dual_lr: 13.19, rho: 0.004522}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.2048}
  errors: [null, 0.1063, null, 0.2046, null, null, null, 0.01812, null, 0.252, null]
- seed: 8
  solver: {lr: 0.08408, dual_lr: 0.5595, rho: 4.965}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2119}
  errors: [null, null, null, 0.325, null, null, null, 0.0595, null, null, null]
- seed: 9
  solver: {lr: 0.04786, dual_lr: 12.98, rho: 5.048}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: false, error: 0.2051}
  errors: [null, null, null, null, null, null, null, null, 0.003782, null, 0.1178]
