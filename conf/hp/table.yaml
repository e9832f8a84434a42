all:
  default: {optimizer: adam, schedule: cosine, lr: 0.003}
  # A user cares about the real rates, so those drive the multipliers.
  dual_ascent: {dual_lr: 0.02, dual_schedule: cosine, proxy: true}
best:
  # With a lower rate, the multipliers lag and most iterates end just beyond the bound.
  dual_ascent: {dual_lr: 0.1}
