format: 2
solver: {lr: 0.03094, dual_lr: 0.6313, rho: 4.403}
provenance:
  study: 92de7ec45bae20e1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03614, dual_lr: 0.7443, rho: 28.32}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.572}
  errors: [null, null, 0.597, null, 0.661, null, null, null, 0.694, null, 0.624]
- seed: 1
  solver: {lr: 0.043, dual_lr: 23.01, rho: 1.837}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.573}
  errors: [0.61, null, 0.683, null, 0.584, null, 0.675, null, null, null, 0.673]
- seed: 2
  solver: {lr: 0.01374, dual_lr: 0.02765, rho: 0.004313}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.57}
  errors: [0.629, null, null, null, 0.609, null, 0.699, null, null, null, 0.717]
- seed: 3
  solver: {lr: 0.0774, dual_lr: 17.23, rho: 6.281}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.585}
  errors: [null, 0.713, null, null, null, 0.662, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03094, dual_lr: 0.6313, rho: 4.403}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.561}
  errors: [null, 0.645, null, 0.567, null, 0.671, null, 0.578, null, 0.668, null]
- seed: 5
  solver: {lr: 0.05286, dual_lr: 0.008944, rho: 0.5107}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.589}
  errors: [null, 0.697, null, 0.617, null, 0.652, null, 0.595, null, null, null]
- seed: 6
  solver: {lr: 0.02088, dual_lr: 4.63, rho: 1.471}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: false, error: 0.585}
  errors: [0.597, null, 0.656, null, 0.632, null, 0.712, null, 0.582, null, null]
- seed: 7
  solver: {lr: 0.05502, dual_lr: 0.03656, rho: 0.1442}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.578}
  errors: [null, 0.594, null, 0.706, null, 0.59, null, 0.673, null, null, 0.592]
- seed: 8
  solver: {lr: 0.0126, dual_lr: 0.265, rho: 0.006746}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.585}
  errors: [null, null, 0.583, null, 0.624, null, null, null, 0.696, null, 0.636]
- seed: 9
  solver: {lr: 0.03073, dual_lr: 0.0128, rho: 0.009514}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.577}
  errors: [null, null, 0.653, null, 0.594, null, 0.689, null, 0.596, null, 0.665]
