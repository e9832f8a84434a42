format: 2
solver: {lr: 1.288, damping: 0.007873}
provenance:
  study: 53007bbd85f460b0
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
  solver: {lr: 0.1148, damping: 0.002317}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.303}
  errors: [null, null, null, null, null, 0.2683, null, null, null, 0.242, null]
- seed: 1
  solver: {lr: 0.2817, damping: 0.0004748}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.3541}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1906, damping: 8.478e-05}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.2838}
  errors: [null, null, 0.2451, null, null, null, null, null, null, null, 0.2661]
- seed: 3
  solver: {lr: 0.4719, damping: 0.00366}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.6426}
  errors: [0.2444, 0.2627, null, 0.2705, null, null, null, 0.2337, null, null, null]
- seed: 4
  solver: {lr: 257.2, damping: 0.02068}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.3167}
  errors: [0.2712, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 1.049, damping: 0.0001213}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.6995}
  errors: [null, null, null, null, 0.2638, null, null, null, 0.2632, null, 0.2542]
- seed: 6
  solver: {lr: 1.288, damping: 0.007873}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.7182}
  errors: [null, null, null, null, 0.2315, null, null, null, null, null, 0.2422]
- seed: 7
  solver: {lr: 0.8076, damping: 4.082e-06}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.6264}
  errors: [0.2433, null, null, null, null, null, 0.2214, null, 0.2188, null, null]
- seed: 8
  solver: {lr: 249.2, damping: 0.1476}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.2818}
  errors: [null, null, null, 0.2433, 0.2212, 0.2603, null, null, null, null, null]
- seed: 9
  solver: {lr: 40.41, damping: 0.005365}
  seeds: [10000]
  best_trial: 11
  untuned: {solved: false, error: 0.2818}
  errors: [null, null, 0.2676, null, null, null, null, null, null, 0.2545, null]
