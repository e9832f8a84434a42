format: 2
solver: {lr: 0.04675, dual_lr: 0.03149}
provenance:
  study: f952fc4826062e4a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.02941, dual_lr: 0.03788}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.583}
  errors: [null, null, null, 0.596, 0.612, null, 0.702, null, null, null, 0.676]
- seed: 1
  solver: {lr: 0.01954, dual_lr: 0.4032}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.591}
  errors: [0.635, null, 0.684, null, 0.592, null, 0.626, null, null, null, 0.682]
- seed: 2
  solver: {lr: 0.02718, dual_lr: 0.2374}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.568}
  errors: [null, 0.691, null, 0.624, null, 0.689, null, 0.649, null, 0.709, null]
- seed: 3
  solver: {lr: 0.02022, dual_lr: 25.89}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.588}
  errors: [null, 0.603, null, 0.692, null, null, null, 0.677, null, 0.603, null]
- seed: 4
  solver: {lr: 0.0235, dual_lr: 0.7342}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.549}
  errors: [0.57, null, null, null, 0.647, null, 0.651, 0.566, null, null, 0.668]
- seed: 5
  solver: {lr: 0.02198, dual_lr: 0.03367}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.596}
  errors: [null, null, 0.694, null, 0.66, null, null, 0.598, 0.605, null, 0.624]
- seed: 6
  solver: {lr: 0.01864, dual_lr: 0.9854}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.59}
  errors: [null, 0.657, null, 0.601, null, null, null, 0.638, null, 0.663, null]
- seed: 7
  solver: {lr: 0.03379, dual_lr: 0.3148}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.583}
  errors: [null, 0.607, null, null, null, 0.607, null, 0.637, null, null, null]
- seed: 8
  solver: {lr: 0.04675, dual_lr: 0.03149}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.593}
  errors: [0.574, null, null, null, 0.628, null, 0.674, null, null, null, 0.683]
- seed: 9
  solver: {lr: 0.03377, dual_lr: 1.947}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.582}
  errors: [null, 0.637, null, 0.691, null, null, null, 0.687, null, 0.598, 0.6]
