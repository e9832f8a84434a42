format: 2
solver: {lr: 0.02949, dual_lr: 8.746}
provenance:
  study: 60ee3631321e124f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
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
  solver: {lr: 0.1554, dual_lr: 1.537}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: 11.27}
  errors: [30.76, null, 55.3, null, 31.14, 9.101, 62.07, null, 10.54, null, 45.46]
- seed: 1
  solver: {lr: 0.06428, dual_lr: 3.874}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 11.18}
  errors: [25.01, null, 51.87, null, 25.67, null, 62.23, null, 10.13, null, 39.02]
- seed: 2
  solver: {lr: 0.05501, dual_lr: 2.684}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 10.79}
  errors: [null, 62.35, null, 30.45, 9.36, 55.35, null, 29.88, null, 60.27, 9.827]
- seed: 3
  solver: {lr: 0.06691, dual_lr: 4.516}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 11.68}
  errors: [null, 24.19, 9.035, 52.74, null, 24.81, null, 63.45, 13.98, null, null]
- seed: 4
  solver: {lr: 0.1382, dual_lr: 17.12}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: 11.4}
  errors: [null, 47.29, null, null, 9.351, 62.39, null, 20.09, null, 57.51, 9.464]
- seed: 5
  solver: {lr: 0.1209, dual_lr: 14.43}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 10.96}
  errors: [null, 57.27, 9.601, 32.27, null, 63.87, 10.03, 32.95, 9.502, 47.44, null]
- seed: 6
  solver: {lr: 0.06569, dual_lr: 20.73}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 12.82}
  errors: [63.26, null, 29.85, 9.194, 55.27, null, 16.18, null, 60.89, 9.621, 25.88]
- seed: 7
  solver: {lr: 0.02949, dual_lr: 8.746}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 11.97}
  errors: [61.38, null, 22.45, null, 50.54, null, 22.34, null, 62.75, null, 36.99]
- seed: 8
  solver: {lr: 0.2056, dual_lr: 5.46}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 10.6}
  errors: [9.751, 22.75, null, 52.06, null, 23.35, null, 63.19, null, 20.12, null]
- seed: 9
  solver: {lr: 0.1374, dual_lr: 16.0}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 11.13}
  errors: [null, 66.27, 9.513, 33.36, null, 58.83, null, 32.87, null, 64.03, null]
