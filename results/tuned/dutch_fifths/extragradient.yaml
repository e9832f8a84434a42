format: 2
solver: {proxy: true, lr: 0.08904, dual_lr: 1.94}
provenance:
  study: e38452b2a43de0b0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.01032, dual_lr: 0.5209}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.1926}
  errors: [0.1975, null, 0.2158, null, null, 0.294, null, null, 0.4266, null, 0.2237]
- seed: 1
  solver: {proxy: true, lr: 0.3609, dual_lr: 7.952}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1853}
  errors: [null, null, null, null, 0.4569, null, 0.2072, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.0643, dual_lr: 4.989}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1802}
  errors: [null, 0.1976, null, 0.4284, null, null, 0.235, null, 0.2124, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.08904, dual_lr: 1.94}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.1844}
  errors: [0.224, null, 0.2443, null, 0.1983, 0.2015, null, null, 0.4305, null, 0.2014]
- seed: 4
  solver: {proxy: true, lr: 0.02521, dual_lr: 2.755}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.1809}
  errors: [0.2805, null, null, null, 0.4452, 0.2047, null, 0.2581, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.009746, dual_lr: 1.032}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.1835}
  errors: [null, null, 0.3828, 0.2221, null, null, null, null, 0.2003, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.03881, dual_lr: 2.672}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1841}
  errors: [0.2806, 0.2182, null, 0.3427, 0.2137, null, 0.235, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.6323, dual_lr: 9.303}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1799}
  errors: [null, null, null, null, null, null, null, 0.386, null, 0.2902, null]
- seed: 8
  solver: {proxy: false, lr: 0.01163, dual_lr: 0.6747}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.1878}
  errors: [null, 0.2013, null, null, null, null, 0.3237, 0.199, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.4678, dual_lr: 1.566}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1902}
  errors: [0.2805, null, 0.2222, 0.1924, null, null, 0.3402, 0.2047, null, 0.2711, null]
