format: 2
solver: {lr: 0.105, dual_lr: 0.02741, rho: 0.02498}
provenance:
  study: 27360eeb6a1ad156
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
  solver: {lr: 0.082, dual_lr: 1.105, rho: 0.4434}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, null, null, null, 0.03064, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05996, dual_lr: 3.744, rho: 0.02215}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, 0.03343, null, null]
- seed: 2
  solver: {lr: 0.105, dual_lr: 0.02741, rho: 0.02498}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, 0.01671, null, null, null, 0.03343]
- seed: 3
  solver: {lr: 0.06445, dual_lr: 1.657, rho: 0.03715}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, 0.02786, 0.03621, null, null, 0.03064, null]
- seed: 4
  solver: {lr: 0.06089, dual_lr: 4.856, rho: 2.14}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.02228}
  errors: [null, 0.0195, null, null, null, 0.03064, null, null, null, null, 0.03621]
- seed: 5
  solver: {lr: 0.1124, dual_lr: 0.1396, rho: 0.003907}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, 0.02507, null, null, null, 0.039, null, 0.0585]
- seed: 6
  solver: {lr: 0.05719, dual_lr: 1.508, rho: 1.347}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, 0.03343, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08991, dual_lr: 0.06384, rho: 0.001485}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.02228}
  errors: [null, 0.02507, 0.03064, null, null, 0.02228, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01777, dual_lr: 0.4399, rho: 0.02345}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, 0.03343, null, null, null, 0.03621, null]
- seed: 9
  solver: {lr: 0.04868, dual_lr: 0.05905, rho: 0.03237}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, 0.02786, null, null, null, null, null, 0.05292, null, 0.02786]
