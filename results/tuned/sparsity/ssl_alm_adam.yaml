format: 2
solver: {lr: 0.09103, dual_lr: 0.1496, rho: 61.18}
provenance:
  study: e833df13b34ee30d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.5671, dual_lr: 0.09616, rho: 41.58}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.1199}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.09866, dual_lr: 0.1368, rho: 30.01}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.1139}
  errors: [null, null, 0.8015, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.09403, dual_lr: 0.16, rho: 0.003197}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.1372}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.09103, dual_lr: 0.1496, rho: 61.18}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.1187}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.06887, dual_lr: 0.2128, rho: 0.03175}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.1213}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04431, dual_lr: 0.1813, rho: 4.592}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.1213}
  errors: [null, null, null, null, null, null, null, null, null, 0.571, null]
- seed: 6
  solver: {lr: 0.2635, dual_lr: 0.0005186, rho: 97.99}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.1247}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06188, dual_lr: 0.336, rho: 4.991}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.1383}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09085, dual_lr: 0.1118, rho: 25.61}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.1173}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.09259, dual_lr: 0.1985, rho: 0.03106}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.1221}
  errors: [null, null, null, null, null, 0.8095, null, null, null, null, null]
