format: 2
solver: {lr: 0.05215, dual_lr: 0.4507, rho: 0.005875}
provenance:
  study: 51563cdc7c14365e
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
  solver: {lr: 0.02805, dual_lr: 1.28, rho: 1.988}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.5466}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02148, dual_lr: 3.865, rho: 0.01804}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.462}
  errors: [0.03561, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03183, dual_lr: 2.35, rho: 0.001268}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.4967}
  errors: [null, null, null, 0.0563, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02699, dual_lr: 4.674, rho: 0.174}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.6601}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05574, dual_lr: 0.1849, rho: 0.002621}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.8468}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0507, dual_lr: 1.973, rho: 0.0401}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.7878}
  errors: [null, null, 0.05005, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.02419, dual_lr: 2.02, rho: 1.986}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.3416}
  errors: [null, null, null, null, null, null, null, null, null, 0.04021, null]
- seed: 7
  solver: {lr: 0.01709, dual_lr: 1.281, rho: 6.084}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.6794}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.03806]
- seed: 8
  solver: {lr: 0.05215, dual_lr: 0.4507, rho: 0.005875}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 1.114}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.05396, dual_lr: 0.3628, rho: 0.05623}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.7301}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
