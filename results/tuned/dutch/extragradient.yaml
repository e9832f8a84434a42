format: 2
solver: {proxy: false, lr: 0.002372, dual_lr: 0.03605}
provenance:
  study: defec8e8f52a0b3d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.2279}
  errors: [0.3356, null, null, 0.4589, null, 0.261, 0.2247, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.002156, dual_lr: 0.09337}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.2295}
  errors: [0.3463, null, null, 0.232, 0.2352, null, null, 0.2697, null, null, 0.3416]
- seed: 2
  solver: {proxy: true, lr: 0.02575, dual_lr: 0.05252}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.2339}
  errors: [null, 0.3905, null, 0.337, 0.2356, null, null, 0.4185, null, null, 0.4173]
- seed: 3
  solver: {proxy: false, lr: 0.1972, dual_lr: 0.004143}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 0.228}
  errors: [0.2541, null, 0.429, null, null, 0.2341, 0.2787, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.002372, dual_lr: 0.03605}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: true, error: 0.2322}
  errors: [null, 0.2369, null, null, null, 0.4046, 0.2753, null, 0.2354, null, 0.2462]
- seed: 5
  solver: {proxy: false, lr: 0.001526, dual_lr: 0.03171}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.2241}
  errors: [null, 0.429, 0.2732, null, null, null, 0.4509, 0.2325, null, 0.4048, 0.2395]
- seed: 6
  solver: {proxy: true, lr: 0.001332, dual_lr: 0.007037}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.2338}
  errors: [null, 0.4115, null, null, 0.3683, null, null, 0.3004, null, 0.417, 0.3664]
- seed: 7
  solver: {proxy: false, lr: 0.05062, dual_lr: 0.006691}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.2168}
  errors: [0.2501, 0.222, null, 0.4144, null, null, 0.2298, 0.2457, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.001749, dual_lr: 0.006849}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.2225}
  errors: [null, 0.3614, null, 0.2258, null, 0.2827, null, 0.3482, 0.2343, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.008626, dual_lr: 0.004817}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.2254}
  errors: [0.2468, null, 0.3206, null, 0.4311, 0.2364, null, 0.2378, 0.2391, 0.4497, 0.3807]
