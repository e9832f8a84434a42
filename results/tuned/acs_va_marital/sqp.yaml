format: 2
solver: {lr: 215.2, damping: 9.725e-05}
provenance:
  study: 0273ef10fd7698c4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 1834.0, damping: 0.0002524}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.4769}
  errors: [0.2288, null, 0.2406, null, null, 0.2565, 0.2368, null, 0.2273, 0.412, null]
- seed: 1
  solver: {lr: 12.24, damping: 0.0001756}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.4648}
  errors: [0.2437, null, 0.2389, 0.4002, 0.2386, null, null, 0.2857, 0.2389, null, 0.2389]
- seed: 2
  solver: {lr: 14.09, damping: 0.002447}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.4353}
  errors: [0.2333, null, 0.4171, 0.2337, 0.3853, 0.238, 0.4209, null, 0.2317, null, 0.4037]
- seed: 3
  solver: {lr: 215.2, damping: 9.725e-05}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.552}
  errors: [0.2303, null, 0.2381, null, null, 0.3805, 0.22, null, null, 0.4217, null]
- seed: 4
  solver: {lr: 200.5, damping: 5.445e-05}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.4901}
  errors: [0.2229, null, 0.2301, null, null, 0.3927, 0.2217, null, 0.2253, null, 0.3775]
- seed: 5
  solver: {lr: 2786.0, damping: 0.006105}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.531}
  errors: [null, 0.226, null, null, null, 0.2197, 0.2434, null, null, null, 0.3576]
- seed: 6
  solver: {lr: 518.6, damping: 5.3e-06}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.5524}
  errors: [0.2231, null, null, null, null, 0.2743, 0.2247, null, null, 0.4081, 0.2238]
- seed: 7
  solver: {lr: 215.5, damping: 0.001241}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.5873}
  errors: [0.2228, null, 0.2262, null, null, 0.2449, 0.2209, null, 0.2232, null, null]
- seed: 8
  solver: {lr: 1298.0, damping: 0.001335}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.4462}
  errors: [null, null, null, 0.2369, 0.2366, 0.2441, null, null, 0.4171, 0.2309, null]
- seed: 9
  solver: {lr: 1306.0, damping: 0.0008697}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.4462}
  errors: [0.2363, null, 0.2348, 0.2769, null, null, 0.2302, null, 0.2275, null, null]
