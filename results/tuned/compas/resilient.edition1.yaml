format: 1
solver: {lr: 0.02211, dual_lr: 4.442, cost: 2.472}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
    dual_lr: [0.001, 10.0]
    cost: [0.1, 9.0]
  trials: 24
  seeds: [1000]
  best_trial: 16
  validation: {feasible_seeds: 1, max_violation: 0.03346, accuracy: 0.6803}
