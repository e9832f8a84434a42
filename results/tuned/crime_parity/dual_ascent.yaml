format: 2
solver: {proxy: false, lr: 0.02525, dual_lr: 1.902}
provenance:
  study: 0a0551689323b767
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.0181, dual_lr: 0.04377}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.2231}
  errors: [null, null, 0.2425, 0.2345, 0.1964, null, null, 0.2565, 0.491, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.003587, dual_lr: 0.01171}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.2306}
  errors: [null, null, 0.2144, 0.2665, 0.4469, null, null, 0.3948, 0.2425, 0.3888, null]
- seed: 2
  solver: {proxy: false, lr: 0.005536, dual_lr: 0.1602}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.2331}
  errors: [0.2024, null, 0.2505, 0.2946, null, 0.2505, null, 0.2465, 0.2866, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.02525, dual_lr: 1.902}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.2331}
  errors: [null, 0.2084, 0.2265, 0.2365, null, null, 0.2966, 0.2204, 0.2244, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02186, dual_lr: 0.2264}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.2005}
  errors: [null, 0.2445, 0.2605, null, 0.2665, null, 0.3066, 0.3327, null, 0.2926, null]
- seed: 5
  solver: {proxy: true, lr: 0.01006, dual_lr: 0.06626}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.2256}
  errors: [0.3647, 0.4128, 0.2445, null, null, 0.2645, 0.2906, 0.2525, null, null, 0.3086]
- seed: 6
  solver: {proxy: true, lr: 0.0005889, dual_lr: 0.1159}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.2005}
  errors: [0.3146, null, null, 0.2525, null, null, null, 0.2305, 0.2164, null, 0.2465]
- seed: 7
  solver: {proxy: true, lr: 0.03391, dual_lr: 2.074}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.203}
  errors: [0.2786, null, null, 0.2826, 0.2745, 0.4168, null, null, 0.2525, 0.2665, 0.2485]
- seed: 8
  solver: {proxy: false, lr: 0.04179, dual_lr: 0.3406}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2331}
  errors: [null, null, null, 0.2365, 0.2345, null, null, 0.2585, 0.2244, 0.2265, null]
- seed: 9
  solver: {proxy: true, lr: 0.00341, dual_lr: 0.02229}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.213}
  errors: [0.2285, null, null, 0.2405, null, 0.3006, null, 0.3327, 0.2525, null, 0.3206]
