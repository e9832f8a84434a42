format: 1
solver: {lr: 0.03898}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
  trials: 24
  seeds: [1000]
  best_trial: 19
  validation: {feasible_seeds: 0, max_violation: 0.1133, accuracy: 0.6776}
