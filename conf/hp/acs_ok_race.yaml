# The settings behind the table that the authors of arXiv 2507.04033 stored in May 2025.
paper: &paper
  erm: {optimizer: sgd, lr: 0.005, batch_size: 8}
  fairret: {optimizer: sgd, lr: 0.05, weight: 0.5, statistic: accuracy, batch_size: 8, balanced: true}
  ghost: {p0: 0.4, lr: 0.05, lr_rule: recursive, lr_decay: 0.05, rho: 0.8, mix: 0.5, box: 10, tau: 1}
  ssl_alm:
    {optimizer: sgd, lr: 0.01, dual_lr: 0.05, rho: 1, prox: 2, prox_rate: 0.5, reset: 10,
     batch_size: 8, constraint_batch: 8}
  switching:
    {optimizer: sgd, lr: 0.5, constraint_lr: 0.05, threshold: 1.0e-4, threshold_rule: geometric,
     threshold_decay: 0.97, threshold_after: 500, batch_size: 16, constraint_batch: 8, fresh: true}
quick: *paper
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 32}
best:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
  dual_ascent: {dual_optimizer: sgd, dual_lr: 0.05}
