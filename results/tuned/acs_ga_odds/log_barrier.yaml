format: 2
solver: {proxy: true, lr: 0.00608, steepness: 3.838, max_steepness: 72.07}
provenance:
  study: add4238e0942587b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.03122, steepness: 2.164, max_steepness: 229.0}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 0.2464}
  errors: [null, null, null, null, null, null, null, null, null, 0.3081, null]
- seed: 1
  solver: {proxy: false, lr: 0.01193, steepness: 86.48, max_steepness: 3.632}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: true, error: 0.3227}
  errors: [null, null, null, null, null, null, null, null, null, 0.2091, null]
- seed: 2
  solver: {proxy: false, lr: 0.009782, steepness: 2.826, max_steepness: 1875.0}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.2966}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.2127]
- seed: 3
  solver: {proxy: true, lr: 0.05424, steepness: 2.348, max_steepness: 199.7}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.3437}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.00608, steepness: 3.838, max_steepness: 72.07}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.3107}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.00949, steepness: 2.131, max_steepness: 110.6}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: 0.3345}
  errors: [0.2072, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.1384, steepness: 10.18, max_steepness: 2.72}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.325}
  errors: [null, 0.2198, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.01079, steepness: 2.475, max_steepness: 112.5}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.2606}
  errors: [null, null, null, null, null, null, null, null, null, 0.2131, null]
- seed: 8
  solver: {proxy: true, lr: 0.01385, steepness: 2.294, max_steepness: 22.74}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.2486}
  errors: [0.3363, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.05294, steepness: 2.301, max_steepness: 32.66}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.34}
  errors: [null, null, null, null, 0.2647, null, 0.3336, null, null, null, null]
