all:
  # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
  erm: {optimizer: adam, lr: 0.01, schedule: cosine, weight_decay: 0.0005}
  dual_ascent: {optimizer: adam, lr: 0.01, schedule: cosine, dual_optimizer: adam, dual_lr: 0.01}
ranked:
  default: {optimizer: adam, lr: 0.02, schedule: cosine}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 1}
  erm: {weight_decay: 0.005}
  dual_ascent: {dual_optimizer: sgd}
ranked_edition_1:
  default: {optimizer: adam, lr: 0.02, schedule: cosine}
