format: 2
solver: {proxy: false, lr: 0.0004498, dual_lr: 0.08306, rho: 0.01449}
provenance:
  study: 53ebc8fca81bdcea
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
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.001188, dual_lr: 0.1308, rho: 0.1815}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.2456}
  errors: [0.2124, 0.2024, 0.2244]
- seed: 1
  solver: {proxy: true, lr: 0.00141, dual_lr: 0.4358, rho: 4.01}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2556}
  errors: [0.2485, null, 0.2545]
- seed: 2
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.2105}
  errors: [0.2745, 0.2285, 0.2405]
- seed: 3
  solver: {proxy: true, lr: 0.001016, dual_lr: 2.664, rho: 0.3503}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.2707}
  errors: [0.2024, 0.2204, null]
- seed: 4
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2206}
  errors: [null, 0.2305, 0.2204]
- seed: 5
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2155}
  errors: [null, 0.2265, null]
- seed: 6
  solver: {proxy: true, lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.2005}
  errors: [null, 0.2285, 0.2425]
- seed: 7
  solver: {proxy: false, lr: 0.002646, dual_lr: 1.49, rho: 0.002048}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.2155}
  errors: [null, 0.2365, null]
- seed: 8
  solver: {proxy: false, lr: 0.0004498, dual_lr: 0.08306, rho: 0.01449}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.2531}
  errors: [0.1824, 0.2325, 0.2004]
- seed: 9
  solver: {proxy: true, lr: 0.003975, dual_lr: 0.006839, rho: 1.166}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.218}
  errors: [null, 0.2224, 0.2485]
