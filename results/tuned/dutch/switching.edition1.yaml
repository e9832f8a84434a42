format: 1
solver: {threshold_rule: constant, lr: 0.1573, constraint_lr: 0.007013, threshold: 0.0858}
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
  best_trial: 9
  validation: {feasible_seeds: 1, max_violation: 0.0716, accuracy: 0.6295}
