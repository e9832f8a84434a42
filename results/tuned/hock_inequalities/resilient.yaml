format: 2
solver: {lr: 0.138, dual_lr: 5.25, cost: 84.87}
provenance:
  study: 3e3714d5ca6ecfa9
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03354, dual_lr: 2.163, cost: 82.84}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.2307}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.09277, dual_lr: 0.02948, cost: 52.15}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2223}
  errors: [null, null, null, null, null, 0.3778, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1342, dual_lr: 0.9215, cost: 577.0}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2287}
  errors: [null, null, null, 0.2434, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1577, dual_lr: 0.7009, cost: 151.9}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2224}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.138, dual_lr: 5.25, cost: 84.87}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.229}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.1864]
- seed: 5
  solver: {lr: 0.08271, dual_lr: 0.3007, cost: 17.48}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2274}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.2333, dual_lr: 1.05, cost: 18.92}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2254}
  errors: [null, null, null, null, null, null, null, null, 0.1032, null, null]
- seed: 7
  solver: {lr: 0.6113, dual_lr: 3.594, cost: 11.26}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.2229}
  errors: [0.4421, null, 0.05723, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1944, dual_lr: 0.851, cost: 23.0}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2283}
  errors: [null, null, null, null, null, null, null, null, null, 0.3069, null]
- seed: 9
  solver: {lr: 0.04551, dual_lr: 0.01645, cost: 415.5}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.2221}
  errors: [null, null, null, 0.2081, null, null, null, null, null, null, null]
