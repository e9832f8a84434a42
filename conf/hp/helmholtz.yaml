# One point of the authors' grids; they do not say which points gave their figures.
paper: &paper
  default: {optimizer: adam, lr: 0.001, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
  penalty: {weight: 5}
  switching: {constraint_lr: 0.001, threshold: 0}
  ssl_alm_adam: {variant: max, dual_lr: 0.005, rho: 2, max_multiplier: 10000}
  spbm: {gamma: 0.9, kappa: 0.999, min_multiplier: 0.01, max_multiplier: 10000}
  gauss_newton: {batch_size: 256, damping_floor: 0.001, damping_power: 1.5, momentum: 0.9}
quick:
  <<: *paper
  default: {optimizer: adam, lr: 0.005, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
ranked:
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
  gauss_newton: {damping_floor: 0.001, stop: 1.0e-9}
best:
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
  penalty: {weight: 3000}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.3}
  gauss_newton: {damping_floor: 0.003, damping_power: 1.5, corrections: 2, momentum: 0.9}
