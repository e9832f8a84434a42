format: 2
solver: {lr: 0.06944, dual_lr: 6.938}
provenance:
  study: 49fc5b8231894944
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.5156, dual_lr: 0.1055}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2227}
  errors: [null, null, null, null, null, 0.4232, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2168}
  errors: [null, 0.3588, null, null, null, null, null, 0.2078, null, null, null]
- seed: 2
  solver: {lr: 0.06944, dual_lr: 6.938}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.2147}
  errors: [null, null, 0.2218, null, null, null, 0.2136, null, null, null, null]
- seed: 3
  solver: {lr: 0.07602, dual_lr: 2.838}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: 0.2029}
  errors: [null, null, null, null, null, null, null, null, null, 0.507, null]
- seed: 4
  solver: {lr: 0.04315, dual_lr: 0.009915}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.2024}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08674, dual_lr: 16.01}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2027}
  errors: [null, null, null, 0.5584, null, 0.2091, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2023}
  errors: [null, null, 0.3259, null, null, null, 0.4876, null, null, null, null]
- seed: 7
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.2023}
  errors: [null, null, null, null, null, 0.2304, null, 0.2926, null, null, null]
- seed: 8
  solver: {lr: 0.09263, dual_lr: 3.461}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.2408}
  errors: [null, 0.2148, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2035}
  errors: [null, null, null, null, null, 0.9353, null, null, null, 0.2247, null]
