format: 2
solver: {lr: 0.08279, dual_lr: 0.6446}
provenance:
  study: 9da761bb1a409e76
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
  solver: {lr: 0.07462, dual_lr: 0.1565}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.1222}
  errors: [0.393, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1353, dual_lr: 0.9602}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.1059}
  errors: [null, 0.5135, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.3811, dual_lr: 0.1114}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.1255}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.08279, dual_lr: 0.6446}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.1219}
  errors: [null, null, null, null, 0.376, null, null, null, null, null, 0.85]
- seed: 4
  solver: {lr: 0.05728, dual_lr: 0.2851}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.1133}
  errors: [null, null, null, 0.346, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08208, dual_lr: 0.7419}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.1132}
  errors: [0.855, null, null, null, null, null, 0.5795, null, null, null, null]
- seed: 6
  solver: {lr: 0.08791, dual_lr: 0.1109}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.1285}
  errors: [null, 0.798, null, null, null, null, null, 0.8595, null, 0.2955, null]
- seed: 7
  solver: {lr: 0.4569, dual_lr: 0.00021}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.1083}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1903, dual_lr: 0.1658}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1247}
  errors: [null, 0.2215, null, null, null, null, null, 0.77, null, null, null]
- seed: 9
  solver: {lr: 0.03799, dual_lr: 0.2731}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.1072}
  errors: [null, 0.3035, null, null, null, 0.3205, null, null, null, null, null]
