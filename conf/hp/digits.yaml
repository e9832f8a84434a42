all:
  # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
  erm: {optimizer: adam, lr: 0.01, schedule: cosine, weight_decay: 0.0005}
  dual_ascent: {optimizer: adam, lr: 0.01, schedule: cosine, dual_optimizer: adam, dual_lr: 0.01}
ranked:
  default: {optimizer: adam, lr: 0.02, schedule: cosine}
