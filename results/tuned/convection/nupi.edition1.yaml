format: 1
solver: {lr: 0.08627, dual_lr: 1.573, kp: 0.4024, nu: 0.7727}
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
  best_trial: 7
  validation: {feasible_seeds: 1, max_violation: 6.464e-05, relative_l2: 0.008131}
