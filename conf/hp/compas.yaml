paper: &paper
  erm: {optimizer: adam, lr: 0.2}
  dual_ascent: {optimizer: adam, lr: 0.2, dual_optimizer: adam, dual_lr: 0.001, updates: simultaneous}
  # The paper has none of the rest.
  default: {lr: 0.05}
quick: *paper
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.03}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 8}
best:
  default: {optimizer: adam, schedule: cosine, lr: 0.2}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.001, dual_schedule: cosine, proxy: true}
