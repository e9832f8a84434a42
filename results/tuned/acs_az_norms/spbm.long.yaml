format: 2
solver: {lr: 0.05222, gamma: 0.9624, kappa: 0.9137, min_multiplier: 0.002821}
provenance:
  study: a3fa9590a25b0df4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01637, gamma: 0.8263, kappa: 0.9602, min_multiplier: 0.0008634}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.229}
  errors: [null, 0.247, 0.2867]
- seed: 1
  solver: {lr: 0.003, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2251}
  errors: [0.2306, null, null]
- seed: 2
  solver: {lr: 0.01209, gamma: 0.724, kappa: 0.9996, min_multiplier: 8.072e-05}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: true, error: 0.2311}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.0103, gamma: 0.7514, kappa: 0.9728, min_multiplier: 0.0006824}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.2245}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.05222, gamma: 0.9624, kappa: 0.9137, min_multiplier: 0.002821}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.2248}
  errors: [null, 0.2239, null]
- seed: 5
  solver: {lr: 0.01272, gamma: 0.8624, kappa: 0.991, min_multiplier: 0.0001995}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.2254}
  errors: [null, null, 0.238]
- seed: 6
  solver: {lr: 0.04314, gamma: 0.5845, kappa: 0.998, min_multiplier: 0.001514}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.2279}
  errors: [null, 0.2291, null]
- seed: 7
  solver: {lr: 0.01157, gamma: 0.9227, kappa: 0.9886, min_multiplier: 0.001293}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.2276}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.03208, gamma: 0.9243, kappa: 0.9011, min_multiplier: 0.02026}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2243}
  errors: [null, 0.224, 0.2251]
- seed: 9
  solver: {lr: 0.003, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2306}
  errors: [0.2357, null, null]
