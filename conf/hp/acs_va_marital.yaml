# The settings in the code of arXiv 2507.04033 as of September 2025.
paper: &paper
  erm: {optimizer: sgd, lr: 0.005, batch_size: 8, balanced: false}
  # Its rate is not known; this is that of the paper's other regularised baseline.
  penalty: {optimizer: sgd, lr: 0.05, power: 1}
  ghost: {p0: 0.3, lr: 0.005, lr_rule: recursive, lr_decay: 0.05, rho: 0.1, mix: 0.5, box: 1, tau: 1}
  ssl_alm:
    {optimizer: sgd, lr: 0.01, dual_lr: 0.01, rho: 1, prox: 2, prox_rate: 0.5, reset: 50,
     batch_size: 32, balanced: false, constraint_batch: 64}
  switching:
    {optimizer: sgd, lr: 0.05, constraint_lr: 0.25, constraint_lr_rule: sqrt, threshold: 0.01,
     threshold_rule: sqrt, batch_size: 32, balanced: false, constraint_batch: 64, fresh: false}
quick: *paper
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 8}
