format: 1
solver: {lr: 0.0778, gamma: 0.2417, kappa: 0.9546, min_multiplier: 0.003861}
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
  best_trial: 4
  validation: {feasible_seeds: 1, max_violation: 0.01651, accuracy: 0.7817}
