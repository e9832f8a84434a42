all:
  # The hinge lies far above its rate, so the true rate drives the multiplier.
  default: {optimizer: adam, lr: 0.01, schedule: cosine, proxy: true}
  dual_ascent: {dual_lr: 0.1}
