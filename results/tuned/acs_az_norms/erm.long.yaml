format: 2
solver: {lr: 0.005554}
provenance:
  study: 5e0be21e6de58073
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01198}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.2127}
  errors: [0.1985, 0.2072, 0.2108]
- seed: 1
  solver: {lr: 0.0157}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.2027}
  errors: [0.2219, 0.2069, 0.2096]
- seed: 2
  solver: {lr: 0.005554}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.2085}
  errors: [0.2063, 0.2052, 0.2051]
- seed: 3
  solver: {lr: 0.006459}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.204}
  errors: [0.2115, 0.2082, 0.2093]
- seed: 4
  solver: {lr: 0.009043}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.2091}
  errors: [0.2025, 0.2139, 0.2067]
- seed: 5
  solver: {lr: 0.006409}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.2097}
  errors: [null, 0.206, 0.2106]
- seed: 6
  solver: {lr: 0.008612}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.2129}
  errors: [0.2102, 0.2141, 0.2222]
- seed: 7
  solver: {lr: 0.01971}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.2022}
  errors: [0.2078, null, 0.2117]
- seed: 8
  solver: {lr: 0.007079}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: 0.2067}
  errors: [0.2181, 0.2076, 0.2072]
- seed: 9
  solver: {lr: 0.002623}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2064}
  errors: [0.2189, 0.2103, 0.2081]
