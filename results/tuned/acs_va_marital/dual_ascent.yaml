format: 2
solver: {lr: 0.09887, dual_lr: 0.01267}
provenance:
  study: 980e2fc5a2faca62
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.05516, dual_lr: 0.01694}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: true, error: 0.2344}
  errors: [null, null, 0.2215, null, 0.2389, 0.209, null, null, null, null, 0.2252]
- seed: 1
  solver: {lr: 0.09742, dual_lr: 0.05316}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.2751}
  errors: [0.2411, 0.2302, null, 0.2315, null, null, 0.2095, 0.233, null, 0.2324, null]
- seed: 2
  solver: {lr: 0.1128, dual_lr: 0.0825}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.222}
  errors: [null, null, 0.2283, null, 0.2346, 0.2144, null, null, 0.2356, null, 0.227]
- seed: 3
  solver: {lr: 0.1551, dual_lr: 0.04908}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.2297}
  errors: [0.2413, 0.4204, 0.2267, null, null, 0.2123, 0.231, null, 0.2283, null, null]
- seed: 4
  solver: {lr: 0.04558, dual_lr: 0.04071}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2229}
  errors: [null, 0.2049, 0.222, null, 0.2291, null, null, 0.229, 0.236, null, 0.2327]
- seed: 5
  solver: {lr: 0.06246, dual_lr: 0.01955}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.2275}
  errors: [null, null, 0.2102, 0.2311, null, 0.2197, null, null, 0.2317, 0.2281, null]
- seed: 6
  solver: {lr: 0.05851, dual_lr: 0.07681}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 0.2472}
  errors: [0.2339, null, 0.2323, 0.2056, null, 0.215, 0.2244, null, 0.2306, 0.2095, null]
- seed: 7
  solver: {lr: 0.09887, dual_lr: 0.01267}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.253}
  errors: [null, 0.2262, null, 0.2335, null, null, 0.221, 0.2228, null, 0.2262, 0.2252]
- seed: 8
  solver: {lr: 0.124, dual_lr: 0.04046}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.2293}
  errors: [null, 0.2308, null, null, 0.2077, 0.2307, null, 0.2223, null, null, 0.207]
- seed: 9
  solver: {lr: 0.1412, dual_lr: 0.01951}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2158}
  errors: [null, 0.2288, null, 0.2279, 0.2153, null, null, null, null, 0.2177, 0.2198]
