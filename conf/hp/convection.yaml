all:
  penalty: {weight: 1, weights: {initial: 100, boundary: 100}}
paper:
  default: {optimizer: adam, lr: 0.001, schedule: step, decay: 0.9, decay_every: 5000}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.0001, updates: simultaneous}
