# The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
all:
  erm: {weight_decay: 0.0005}
paper:
  default: {optimizer: sgd, lr: 0.1, momentum: 0.9, nesterov: true, schedule: cosine_epoch}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.0001, updates: simultaneous}
quick:
  default: {optimizer: sgd, lr: 0.08, momentum: 0.9, nesterov: true, schedule: cosine}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.0004, updates: simultaneous}
ranked:
  default: {optimizer: adam, schedule: cosine, lr: 0.002}
