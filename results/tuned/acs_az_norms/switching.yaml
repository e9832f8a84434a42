format: 2
solver: {lr: 0.07349, constraint_lr: 0.2913, threshold: 6.955e-06}
provenance:
  study: 4bc439e7f55e0a65
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.03432, constraint_lr: 0.05416, threshold: 1.396e-06}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.2408}
  errors: [null, null, null, 0.2369, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0159, constraint_lr: 0.06787, threshold: 3.714e-05}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.2593}
  errors: [null, null, null, null, 0.2925, null, null, null, null, null, 0.2943]
- seed: 2
  solver: {lr: 0.04222, constraint_lr: 0.2584, threshold: 9.302e-05}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.2686}
  errors: [null, null, 0.2317, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03101, constraint_lr: 0.1234, threshold: 7.251e-06}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.2742}
  errors: [null, 0.2467, null, null, 0.2769, null, null, 0.3021, null, null, null]
- seed: 4
  solver: {lr: 0.07349, constraint_lr: 0.2913, threshold: 6.955e-06}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, null, null, null, null, null, null, null, 0.2492, null]
- seed: 5
  solver: {lr: 0.0292, constraint_lr: 0.01816, threshold: 0.000141}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.2375}
  errors: [null, null, 0.2634, null, null, 0.2538, null, null, 0.3006, null, null]
- seed: 6
  solver: {lr: 0.003488, constraint_lr: 0.2423, threshold: 2.881e-05}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.2381}
  errors: [null, null, null, null, null, 0.2483, null, null, 0.2365, null, null]
- seed: 7
  solver: {lr: 0.01029, constraint_lr: 0.1076, threshold: 5.667e-05}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.2601}
  errors: [null, null, 0.3299, null, null, null, 0.3308, null, 0.2396, null, null]
- seed: 8
  solver: {lr: 0.01226, constraint_lr: 0.009872, threshold: 1.681e-05}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.2511}
  errors: [null, 0.2305, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.005977, constraint_lr: 0.1785, threshold: 1.216e-05}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.2518}
  errors: [null, null, null, null, null, 0.2554, null, null, null, null, null]
