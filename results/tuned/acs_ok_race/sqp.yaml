format: 2
solver: {lr: 1.151, damping: 7.456e-07}
provenance:
  study: f3f20adee07b78b8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 300.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1281, damping: 0.01134}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.303}
  errors: [null, null, null, 0.2551, null, 0.2696, null, null, null, 0.2391, null]
- seed: 1
  solver: {lr: 0.2872, damping: 0.0001391}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.3541}
  errors: [null, null, null, null, null, 0.2694, null, 0.2511, null, null, null]
- seed: 2
  solver: {lr: 0.3166, damping: 0.0006236}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.2838}
  errors: [null, null, 0.2344, null, null, 0.265, null, null, null, null, 0.2364]
- seed: 3
  solver: {lr: 0.3111, damping: 0.0009193}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.6426}
  errors: [null, null, null, 0.2286, 0.2587, null, null, 0.2275, 0.2402, null, 0.2632]
- seed: 4
  solver: {lr: 0.8496, damping: 0.002068}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.3167}
  errors: [null, null, null, 0.2308, null, null, null, null, null, 0.2413, null]
- seed: 5
  solver: {lr: 1.151, damping: 7.456e-07}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.6995}
  errors: [null, null, null, null, null, null, null, null, 0.2335, null, null]
- seed: 6
  solver: {lr: 1.186, damping: 0.002688}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.7182}
  errors: [null, null, null, null, null, null, 0.2368, null, null, 0.2321, 0.2531]
- seed: 7
  solver: {lr: 0.8587, damping: 1.965e-06}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.6264}
  errors: [null, null, 0.2237, 0.2438, null, null, 0.2346, null, 0.2594, null, null]
- seed: 8
  solver: {lr: 39.1, damping: 0.0002432}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.2818}
  errors: [0.2708, null, 0.2214, 0.2328, null, null, null, null, 0.2672, null, null]
- seed: 9
  solver: {lr: 0.4316, damping: 3.283e-07}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.2818}
  errors: [null, null, 0.2225, null, null, null, 0.2645, null, null, null, null]
