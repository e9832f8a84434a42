format: 1
solver: {lr: 0.03398, dual_lr: 7.337, rho: 0.7349}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
    dual_lr: [0.001, 10.0]
    rho: [0.01, 10.0]
  trials: 24
  seeds: [1000]
  best_trial: 14
  validation: {feasible_seeds: 1, max_violation: 9.296e-05, relative_l2: 0.01224}
