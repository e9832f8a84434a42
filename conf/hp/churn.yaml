all:
  # The hinge lies far above its rate, so the true rate drives the multiplier.
  default: {optimizer: adam, lr: 0.01, schedule: cosine, proxy: true}
  dual_ascent: {dual_lr: 0.1}
paper:
  default: {schedule: constant}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.01}
ranked:
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 16}
