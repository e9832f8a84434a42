format: 2
solver: {lr: 0.04373, dual_lr: 0.2942, rho: 0.005097}
provenance:
  study: adfb6efcbb6df80d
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
  solver: {lr: 0.03771, dual_lr: 0.06508, rho: 4.234}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.124}
  errors: [null, null, null, null, 0.4935, null, null, null, null, null, 0.17]
- seed: 1
  solver: {lr: 0.09093, dual_lr: 0.03041, rho: 3.659}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1137}
  errors: [null, 0.669, null, null, null, null, null, 0.2265, null, null, null]
- seed: 2
  solver: {lr: 0.04373, dual_lr: 0.2942, rho: 0.005097}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.1454}
  errors: [0.4105, null, null, null, null, null, null, null, 0.7435, null, null]
- seed: 3
  solver: {lr: 0.1167, dual_lr: 0.07054, rho: 4.924}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.1166}
  errors: [null, 0.8025, null, null, null, 0.2755, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.04741, dual_lr: 0.06551, rho: 0.002713}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.1187}
  errors: [0.7085, null, null, null, null, null, 0.792, null, 0.2505, null, 0.6135]
- seed: 5
  solver: {lr: 0.04073, dual_lr: 0.06263, rho: 0.1276}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.1347}
  errors: [0.8085, null, 0.2185, null, null, null, null, null, 0.415, null, null]
- seed: 6
  solver: {lr: 0.1018, dual_lr: 0.2637, rho: 13.85}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.1293}
  errors: [0.81, null, 0.4225, null, null, null, null, null, 0.6265, null, null]
- seed: 7
  solver: {lr: 0.05881, dual_lr: 0.05735, rho: 0.007795}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.1342}
  errors: [0.539, null, 0.7615, null, null, null, 0.17, null, null, null, null]
- seed: 8
  solver: {lr: 0.05727, dual_lr: 0.329, rho: 8.944}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1425}
  errors: [0.4575, null, null, null, null, null, 0.3385, null, null, null, null]
- seed: 9
  solver: {lr: 0.09586, dual_lr: 0.06799, rho: 1.856}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.107}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
