all:
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
  dual_ascent: {updates: alternating}
ranked:
  default: {lr: 0.02}
  # The task's objective is the weight decay, so only `erm`, which ignores it, adds its own.
  erm: {weight_decay: 0.002}
