format: 1
solver: {lr: 0.0468, weight: 21.55}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    lr: [0.0001, 0.1]
    weight: [0.1, 1000.0]
  trials: 24
  seeds: [1000]
  best_trial: 18
  validation: {feasible_seeds: 1, max_violation: 0.0001207, relative_l2: 0.01006}
