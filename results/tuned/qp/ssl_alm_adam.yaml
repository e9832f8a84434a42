format: 2
solver: {lr: 0.07021, dual_lr: 6.718, rho: 58.02}
provenance:
  study: 7e01b003da8fc751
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
  solver: {lr: 0.04546, dual_lr: 0.2405, rho: 0.7226}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.07021, dual_lr: 6.718, rho: 58.02}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 1.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.004933, dual_lr: 5.565, rho: 3.375}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01271, dual_lr: 0.152, rho: 0.1008}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 1.115}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1235, dual_lr: 0.5171, rho: 2.033}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 1.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02129, dual_lr: 2.44, rho: 27.69}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.5127, dual_lr: 0.04571, rho: 0.1815}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0164, dual_lr: 0.06574, rho: 0.0152}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03036, dual_lr: 6.073, rho: 23.87}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 1.112}
  errors: [null, null, null, null, null, null, null, null, null, null, 4.318]
- seed: 9
  solver: {lr: 0.02212, dual_lr: 2.589, rho: 4.754}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 1.113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
