format: 1
solver: {threshold_rule: constant, lr: 0.2146, constraint_lr: 0.008352, threshold: 0.001364}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 1.0]
    constraint_lr: [0.0001, 1.0]
    threshold: [0.001, 0.3]
  trials: 24
  seeds: [1000]
  best_trial: 22
  validation: {feasible_seeds: 1, max_violation: 9.246e-05, accuracy: 0.6631}
