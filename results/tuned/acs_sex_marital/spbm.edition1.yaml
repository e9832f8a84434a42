format: 1
solver: {lr: 0.001188, gamma: 0.3702, kappa: 0.9883, min_multiplier: 0.01659}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
    gamma: [0.1, 0.999]
    kappa: [0.8, 1.0]
    min_multiplier: [0.0001, 0.1]
  trials: 24
  seeds: [1000]
  best_trial: 16
  validation: {feasible_seeds: 1, max_violation: 0.0466, accuracy: 0.7221}
