format: 2
solver: {lr: 0.07727, gamma: 0.6889, kappa: 0.8116, min_multiplier: 0.7979}
provenance:
  study: d0330a47e2105f79
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2176, gamma: 0.8849, kappa: 0.8302, min_multiplier: 2.04}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.3758}
  errors: [null, null, null, null, null, 1.607, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.5678, gamma: 0.3982, kappa: 0.8435, min_multiplier: 14.55}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.3762}
  errors: [null, null, null, null, null, null, null, 1.184, null, null, null]
- seed: 2
  solver: {lr: 0.05465, gamma: 0.2893, kappa: 0.9262, min_multiplier: 0.3686}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 0.3809}
  errors: [null, 0.07263, null, null, null, 0.0006444, null, 1.058, null, null, null]
- seed: 3
  solver: {lr: 0.07719, gamma: 0.7277, kappa: 0.9931, min_multiplier: 1.03}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.3825}
  errors: [null, null, null, null, null, null, 1.694, null, null, null, null]
- seed: 4
  solver: {lr: 0.03004, gamma: 0.2208, kappa: 0.8149, min_multiplier: 0.5368}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.3776}
  errors: [null, null, null, null, null, 0.1143, null, null, null, 0.01216, null]
- seed: 5
  solver: {lr: 0.0187, gamma: 0.1971, kappa: 0.9806, min_multiplier: 2.787}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.3766}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01701, gamma: 0.2475, kappa: 0.9124, min_multiplier: 1.184}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.3775}
  errors: [null, null, null, null, 0.05099, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.09096, gamma: 0.5896, kappa: 0.9463, min_multiplier: 0.3817}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.3788}
  errors: [null, null, null, null, null, null, null, null, null, 0.116, null]
- seed: 8
  solver: {lr: 0.07727, gamma: 0.6889, kappa: 0.8116, min_multiplier: 0.7979}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.3819}
  errors: [null, null, null, null, null, null, null, null, 0.02798, null, null]
- seed: 9
  solver: {lr: 0.01457, gamma: 0.3165, kappa: 0.8023, min_multiplier: 0.05924}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.3768}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
