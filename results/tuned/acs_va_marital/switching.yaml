format: 2
solver: {lr: 0.02071, constraint_lr: 0.0227, threshold: 0.0002724}
provenance:
  study: 828291bbcfea48aa
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02038, constraint_lr: 0.0163, threshold: 0.00132}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.224}
  errors: [null, null, null, null, null, null, null, null, null, 0.2124, null]
- seed: 1
  solver: {lr: 0.01207, constraint_lr: 0.007206, threshold: 2.34e-05}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.2131}
  errors: [null, null, 0.2957, null, null, null, null, 0.2313, null, null, null]
- seed: 2
  solver: {lr: 0.04942, constraint_lr: 0.04104, threshold: 2.539e-06}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: true, error: 0.2158}
  errors: [null, null, 0.2551, null, null, null, null, null, 0.2927, null, 0.2094]
- seed: 3
  solver: {lr: 0.02071, constraint_lr: 0.0227, threshold: 0.0002724}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.2301}
  errors: [null, 0.216, null, null, null, null, null, 0.2279, 0.2808, null, null]
- seed: 4
  solver: {lr: 0.0093, constraint_lr: 0.04074, threshold: 1.102e-06}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.2196}
  errors: [null, 0.2234, null, 0.2185, null, null, 0.2657, null, null, 0.3438, null]
- seed: 5
  solver: {lr: 0.07092, constraint_lr: 0.06321, threshold: 0.0004608}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.2155}
  errors: [null, null, null, null, 0.2591, null, null, null, null, null, 0.2108]
- seed: 6
  solver: {lr: 0.008634, constraint_lr: 0.03135, threshold: 5.289e-06}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.2151}
  errors: [null, null, null, null, 0.2179, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0154, constraint_lr: 0.01712, threshold: 4.166e-06}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.2193}
  errors: [null, 0.2159, null, null, 0.2173, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01232, constraint_lr: 0.0095, threshold: 0.0008983}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2186}
  errors: [null, 0.2187, null, null, null, 0.2131, null, 0.2239, 0.2163, null, 0.223]
- seed: 9
  solver: {lr: 0.009804, constraint_lr: 0.08052, threshold: 0.02177}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.2197}
  errors: [null, null, null, 0.2129, null, null, null, null, null, 0.2166, null]
