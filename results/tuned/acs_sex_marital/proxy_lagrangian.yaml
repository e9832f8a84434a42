format: 2
solver: {lr: 0.0206, dual_lr: 0.2653}
provenance:
  study: b9df395a1c006498
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0206, dual_lr: 0.2653}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2342}
  errors: [0.2958, 0.3012, null, 0.3239, 0.2861, null, 0.3105, null, null, null, 0.3259]
- seed: 1
  solver: {lr: 0.005707, dual_lr: 0.1572}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.2266}
  errors: [null, 0.3252, 0.3122, null, 0.3011, 0.3211, null, null, 0.3831, null, 0.3179]
- seed: 2
  solver: {lr: 0.111, dual_lr: 0.5742}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.23}
  errors: [null, 0.3725, 0.295, null, null, null, null, 0.297, 0.2903, 0.4149, 0.296]
- seed: 3
  solver: {lr: 0.05167, dual_lr: 0.2953}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2324}
  errors: [null, null, 0.2917, 0.3261, null, 0.2858, 0.2963, null, null, 0.2884, null]
- seed: 4
  solver: {lr: 0.06599, dual_lr: 0.4243}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.2318}
  errors: [null, 0.3292, 0.311, null, null, 0.2992, null, null, 0.34, null, 0.2923]
- seed: 5
  solver: {lr: 0.03544, dual_lr: 0.1162}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.2306}
  errors: [0.3268, 0.3248, null, 0.297, 0.2991, null, 0.336, 0.3019, null, null, null]
- seed: 6
  solver: {lr: 0.04333, dual_lr: 0.8386}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.2327}
  errors: [0.2942, 0.3886, 0.2942, 0.3206, null, null, null, null, 0.2887, 0.3888, null]
- seed: 7
  solver: {lr: 0.002956, dual_lr: 12.25}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.2348}
  errors: [0.3727, null, 0.3277, 0.2986, null, 0.327, null, null, null, 0.333, null]
- seed: 8
  solver: {lr: 0.007583, dual_lr: 57.42}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2357}
  errors: [null, null, 0.3487, 0.313, null, 0.2884, 0.35, null, null, 0.2965, null]
- seed: 9
  solver: {lr: 0.01193, dual_lr: 0.5272}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.2321}
  errors: [0.3087, null, null, 0.2918, null, null, 0.4369, 0.2941, null, 0.3137, 0.2943]
