# The settings left in the configuration files of arXiv 2605.18618.
paper: &paper
  erm: {optimizer: adam, lr: 0.0001, weight_decay: 0.01}
  switching:
    {optimizer: adam, lr: 0.001, constraint_lr: 0.0001, weight_decay: 0.01, threshold: 0,
     threshold_rule: constant, constraint_batch: null}
  ssl_alm_adam:
    {optimizer: adam, lr: 0.0001, dual_lr: 0.005, rho: 0, variant: slack, weight_decay: 0.01,
     prox: 1, prox_rate: 0.5}
  spbm:
    {optimizer: adam, lr: 0.0005, gamma: 0.9, penalty_rule: adaptive, kappa: 0.999, delta: 1,
     phi: logarithmic, weight_decay: 0.01, prox: 1, prox_rate: 0.5}
quick: *paper
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 1}
