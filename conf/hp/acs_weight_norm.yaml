# The settings left in the configuration files of arXiv 2605.18618.
paper: &paper
  erm: {optimizer: adam, lr: 0.001, weight_decay: 0}
  switching:
    {optimizer: adam, lr: 0.001, constraint_lr: 0.05, weight_decay: 0, threshold: 0,
     threshold_rule: constant, constraint_batch: null}
  ssl_alm_adam:
    {optimizer: adam, lr: 0.001, dual_lr: 0.1, rho: 1, variant: slack, weight_decay: 0,
     prox: 2, prox_rate: 0.5}
  spbm:
    {optimizer: adam, lr: 0.001, gamma: 0.95, penalty_rule: adaptive, kappa: 0.1, delta: 1,
     phi: logarithmic, weight_decay: 0, prox: 2, prox_rate: 0.5}
quick: *paper
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
