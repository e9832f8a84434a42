all:
  # Gradients at the starting points are huge, and Adam must forget them soon.
  default: {optimizer: adam, lr: 0.03, schedule: cosine, adam_beta2: 0.95}
  sqp: {lr: 1}
