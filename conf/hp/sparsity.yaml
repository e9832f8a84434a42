paper:
  default: {optimizer: adam, lr: 0.0007}
  dual_ascent: {dual_lr: 0.0001, dual_restarts: true}
quick:
  default: {optimizer: adam, lr: 0.02, schedule: cosine}
  dual_ascent: {dual_restarts: true}
ranked:
  default: {optimizer: adam, lr: 0.05, schedule: cosine}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 8}
