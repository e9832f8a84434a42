format: 2
solver: {proxy: false, lr: 0.006565, dual_lr: 0.07324, cost: 44.54}
provenance:
  study: afa088dab222dc67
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
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.009181, dual_lr: 0.02467, cost: 96.18}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2055}
  errors: [0.483, null, 0.2184, null, 0.2445, null, null, null, null, 0.3106, 0.2325]
- seed: 1
  solver: {proxy: true, lr: 0.006517, dual_lr: 0.3221, cost: 9.53}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.2231}
  errors: [null, 0.2285, 0.2425, 0.2445, null, null, 0.4128, 0.2725, 0.2525, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.04444, dual_lr: 0.03528, cost: 317.4}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2256}
  errors: [null, 0.2385, null, null, 0.2786, null, null, 0.2665, null, 0.2926, null]
- seed: 3
  solver: {proxy: false, lr: 0.006565, dual_lr: 0.07324, cost: 44.54}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.2256}
  errors: [0.3447, null, 0.2124, 0.2485, null, null, null, 0.2044, 0.2204, null, 0.2645]
- seed: 4
  solver: {proxy: true, lr: 0.1365, dual_lr: 0.01873, cost: 81.71}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 0.2005}
  errors: [null, 0.3487, 0.2545, null, null, null, null, 0.2605, null, 0.2184, null]
- seed: 5
  solver: {proxy: false, lr: 0.02286, dual_lr: 0.2659, cost: 301.9}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.2256}
  errors: [null, 0.3026, 0.2766, 0.2826, null, null, 0.2204, 0.2766, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.01977, dual_lr: 0.0777, cost: 1.368}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.188}
  errors: [null, 0.2685, 0.2405, null, 0.3607, null, null, 0.2445, null, 0.3828, null]
- seed: 7
  solver: {proxy: false, lr: 0.2136, dual_lr: 0.01798, cost: 877.7}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.193}
  errors: [0.2846, 0.4669, null, null, null, 0.2585, 0.2465, null, null, null, 0.3186]
- seed: 8
  solver: {proxy: false, lr: 0.007633, dual_lr: 0.2054, cost: 154.9}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.2155}
  errors: [null, null, null, 0.3106, null, null, null, 0.1864, null, 0.2565, null]
- seed: 9
  solver: {proxy: false, lr: 0.01109, dual_lr: 0.08202, cost: 0.4566}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.1905}
  errors: [0.2645, null, 0.2806, 0.2725, null, 0.2425, null, 0.3908, 0.2866, null, 0.3547]
