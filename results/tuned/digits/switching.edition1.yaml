format: 1
solver: {threshold_rule: constant, lr: 0.6007, constraint_lr: 0.01223, threshold: 0.01065}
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
  best_trial: 11
  validation: {feasible_seeds: 0, max_violation: 0.751, accuracy: 0.9331}
