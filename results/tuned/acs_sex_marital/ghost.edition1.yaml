format: 1
solver: {batch_size: 8, lr: 0.8627, lr_decay: 0.2296}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.001, 1.0]
    lr_decay: [0.001, 0.9]
  trials: 24
  seeds: [1000]
  best_trial: 12
  validation: {feasible_seeds: 1, max_violation: 0.0438, accuracy: 0.6402}
