format: 1
solver: {lr: 0.01072, weight: 1.398}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.5]
    weight: [0.01, 10.0]
  trials: 24
  seeds: [1000]
  best_trial: 2
  validation: {feasible_seeds: 1, max_violation: 0.04372, accuracy: 0.6712}
