format: 2
solver: {lr: 0.1672, dual_lr: 0.1939}
provenance:
  study: e4c7cb14bba969cc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0787, dual_lr: 0.2016}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2111}
  errors: [0.2236, null, 0.2366, 0.209, null, null, null, null, 0.2231, null, null]
- seed: 1
  solver: {lr: 0.0264, dual_lr: 0.1512}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.2107}
  errors: [0.2318, null, null, null, 0.2335, null, 0.2313, null, null, null, 0.258]
- seed: 2
  solver: {lr: 0.1672, dual_lr: 0.1939}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2104}
  errors: [null, 0.237, null, null, 0.2062, 0.3479, null, 0.229, null, null, null]
- seed: 3
  solver: {lr: 0.01267, dual_lr: 14.08}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.2096}
  errors: [0.2226, null, 0.2297, null, null, null, 0.2301, null, 0.2211, 0.2283, 0.3145]
- seed: 4
  solver: {lr: 0.07576, dual_lr: 0.792}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.2084}
  errors: [0.2207, 0.2327, null, 0.2248, null, null, null, 0.2195, null, 0.3537, null]
- seed: 5
  solver: {lr: 0.1096, dual_lr: 0.3266}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.2098}
  errors: [null, 0.2213, 0.204, null, null, 0.2257, null, 0.2318, null, null, 0.2107]
- seed: 6
  solver: {lr: 0.09963, dual_lr: 0.03288}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2104}
  errors: [0.2231, null, 0.2319, null, null, null, 0.2445, null, 0.2236, null, 0.3435]
- seed: 7
  solver: {lr: 0.1817, dual_lr: 0.3228}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.2162}
  errors: [null, 0.2372, null, null, 0.2111, 0.2232, null, null, 0.2112, 0.254, null]
- seed: 8
  solver: {lr: 0.105, dual_lr: 2.847}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.2118}
  errors: [null, 0.222, 0.2126, null, null, 0.2263, null, 0.2307, null, null, 0.2053]
- seed: 9
  solver: {lr: 0.04401, dual_lr: 19.81}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.2189}
  errors: [null, 0.2227, null, null, null, null, null, 0.4143, null, null, null]
