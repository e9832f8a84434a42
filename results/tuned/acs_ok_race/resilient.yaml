format: 2
solver: {lr: 0.02844, dual_lr: 0.1718, cost: 70.24}
provenance:
  study: 28237dc0c65ffd4b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003147, dual_lr: 2.635, cost: 57.09}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.2076}
  errors: [null, null, null, null, null, null, null, null, null, 0.2368, null]
- seed: 1
  solver: {lr: 0.01281, dual_lr: 0.06718, cost: 16.15}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2093}
  errors: [0.2196, null, null, 0.2051, null, null, null, null, 0.2241, null, null]
- seed: 2
  solver: {lr: 0.1001, dual_lr: 0.191, cost: 279.1}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.2112}
  errors: [null, 0.2, null, null, null, null, 0.2513, 0.2199, null, null, null]
- seed: 3
  solver: {lr: 0.02272, dual_lr: 0.06993, cost: 68.4}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2095}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07923, dual_lr: 1.372, cost: 0.8015}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2098}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02844, dual_lr: 0.1718, cost: 70.24}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2093}
  errors: [null, null, null, null, null, null, null, null, 0.2074, null, null]
- seed: 6
  solver: {lr: 0.1115, dual_lr: 0.2031, cost: 352.0}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2107}
  errors: [null, null, null, null, null, 0.2446, 0.206, null, 0.2071, null, null]
- seed: 7
  solver: {lr: 0.01647, dual_lr: 0.02004, cost: 55.5}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.2065}
  errors: [0.2301, 0.2025, null, null, 0.219, null, 0.2018, null, 0.2444, 0.1996, null]
- seed: 8
  solver: {lr: 0.03097, dual_lr: 0.01516, cost: 53.03}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.2104}
  errors: [null, 0.2145, null, null, null, null, 0.1984, null, null, null, 0.2203]
- seed: 9
  solver: {lr: 0.01035, dual_lr: 0.08534, cost: 372.0}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2068}
  errors: [null, null, 0.1978, null, null, null, 0.2127, null, null, null, null]
