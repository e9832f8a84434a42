format: 1
solver: {damping_floor: 0.7156}
provenance:
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Optuna 5.1.0, TPE in rounds of 12
  space:
    damping_floor: [0.0001, 1.0]
  trials: 24
  seeds: [1000]
  best_trial: 10
  validation: {feasible_seeds: 1, max_violation: 6.782e-11, relative_l2: 6.876e-06}
