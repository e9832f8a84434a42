format: 2
solver: {proxy: false, lr: 0.01579, dual_lr: 0.08737, rho: 0.002647}
provenance:
  study: 690db62dce745f92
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01579, dual_lr: 0.08737, rho: 0.002647}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.2331}
  errors: [null, 0.2265, 0.2345, 0.477, null, null, 0.2064, 0.2846, null, 0.2725, 0.3567]
- seed: 1
  solver: {proxy: true, lr: 0.005078, dual_lr: 1.08, rho: 0.1127}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.2306}
  errors: [0.3948, 0.4429, 0.2285, null, 0.2685, 0.2385, 0.3347, null, 0.4669, null, 0.2465]
- seed: 2
  solver: {proxy: true, lr: 0.04457, dual_lr: 0.2985, rho: 0.003263}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.2381}
  errors: [0.3647, null, 0.2244, null, 0.2144, null, 0.4449, null, 0.2846, 0.2545, null]
- seed: 3
  solver: {proxy: true, lr: 0.0119, dual_lr: 0.07119, rho: 0.3502}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2231}
  errors: [0.3006, 0.2265, 0.3968, 0.2265, null, 0.2204, 0.1944, null, 0.4489, 0.4509, 0.2285]
- seed: 4
  solver: {proxy: false, lr: 0.002682, dual_lr: 0.02388, rho: 0.001094}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.188}
  errors: [0.2745, 0.3006, 0.2184, null, 0.2144, null, 0.2265, 0.3848, null, 0.2144, null]
- seed: 5
  solver: {proxy: false, lr: 0.1198, dual_lr: 0.9626, rho: 0.4215}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2256}
  errors: [null, 0.2665, null, 0.2926, null, 0.2826, 0.2505, 0.2986, 0.2525, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.1788, dual_lr: 0.03091, rho: 0.07106}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.198}
  errors: [null, 0.2485, 0.2465, 0.2224, null, 0.2505, null, 0.2846, 0.3988, null, 0.2705]
- seed: 7
  solver: {proxy: false, lr: 0.01756, dual_lr: 0.1196, rho: 0.01061}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.1754}
  errors: [0.3287, 0.2445, null, 0.2305, null, null, 0.2485, 0.3146, 0.2305, null, 0.3126]
- seed: 8
  solver: {proxy: false, lr: 0.005237, dual_lr: 0.105, rho: 0.00321}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.2256}
  errors: [null, 0.2024, 0.1904, 0.2826, 0.2745, null, 0.2084, 0.1984, null, 0.2665, null]
- seed: 9
  solver: {proxy: false, lr: 0.007013, dual_lr: 0.03108, rho: 0.4346}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2206}
  errors: [0.2705, 0.2465, 0.2445, null, null, 0.2545, 0.2665, 0.4489, null, 0.2786, null]
