format: 2
solver: {lr: 0.02126, dual_lr: 0.1508}
provenance:
  study: f3ae15831be0d68e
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
  solver: {lr: 0.04639, dual_lr: 0.00483}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.1877}
  errors: [0.03462, null, null, null, 0.03868, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02126, dual_lr: 0.1508}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.05183}
  errors: [0.01459, null, null, null, 0.01248, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04584, dual_lr: 0.0779}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.181}
  errors: [null, null, null, 0.04807, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02258, dual_lr: 0.279}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2217}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03684, dual_lr: 0.09308}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.1762}
  errors: [null, null, null, null, null, null, 0.02802, null, null, null, null]
- seed: 5
  solver: {lr: 0.04198, dual_lr: 0.4143}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.1528}
  errors: [null, null, null, null, 0.05229, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.09896, dual_lr: 0.002572}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.07255}
  errors: [null, null, null, null, null, 0.025, null, null, null, null, 0.04714]
- seed: 7
  solver: {lr: 0.03309, dual_lr: 0.277}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.124}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.02856, dual_lr: 0.1049}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.3532}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01194, dual_lr: 0.2212}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.1386}
  errors: [null, null, 0.0157, null, null, 0.04669, null, null, null, 0.04832, null]
