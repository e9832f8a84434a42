format: 2
solver: {lr: 0.004795, dual_lr: 0.617, cost: 27.02}
provenance:
  study: 689854e516ccb7b3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.006111, dual_lr: 0.0006195, cost: 198.1}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.2291}
  errors: [null, 0.2237, 0.2242]
- seed: 1
  solver: {lr: 0.001087, dual_lr: 0.2851, cost: 316.1}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.2233}
  errors: [null, 0.2691, null]
- seed: 2
  solver: {lr: 0.00158, dual_lr: 0.3415, cost: 9.048}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.2299}
  errors: [0.2993, null, null]
- seed: 3
  solver: {lr: 0.01424, dual_lr: 1.714, cost: 56.28}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.2231}
  errors: [null, 0.2282, null]
- seed: 4
  solver: {lr: 0.0008138, dual_lr: 0.04017, cost: 2.242}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.2267}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.01164, dual_lr: 1.337, cost: 25.73}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.2245}
  errors: [null, 0.2332, 0.2342]
- seed: 6
  solver: {lr: 0.03917, dual_lr: 6.305, cost: 48.01}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.2254}
  errors: [null, null, 0.2314]
- seed: 7
  solver: {lr: 0.00966, dual_lr: 0.01409, cost: 119.7}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 0.2251}
  errors: [0.2246, 0.2231, null]
- seed: 8
  solver: {lr: 0.004795, dual_lr: 0.617, cost: 27.02}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: false, error: 0.2243}
  errors: [0.2209, null, 0.2263]
- seed: 9
  solver: {lr: 0.004553, dual_lr: 0.1855, cost: 437.9}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2315}
  errors: [null, null, 0.2314]
