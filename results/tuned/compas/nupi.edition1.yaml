format: 1
solver: {lr: 0.00443, dual_lr: 0.7257, kp: 1.247, nu: 0.5394}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
    dual_lr: [0.001, 10.0]
    kp: [0.01, 30.0]
    nu: [0.0, 0.99]
  trials: 24
  seeds: [1000]
  best_trial: 2
  validation: {feasible_seeds: 1, max_violation: 0.04874, accuracy: 0.6793}
