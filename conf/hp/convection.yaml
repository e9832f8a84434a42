paper:
  default: {optimizer: adam, lr: 0.001, schedule: step, decay: 0.9, decay_every: 5000}
  penalty: {weight: 1, weights: {initial: 100, boundary: 100}}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.0001, updates: simultaneous}
  gauss_newton: {batch_size: 200}
quick: &short
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
  penalty: {weight: 1, weights: {initial: 100, boundary: 100}}
  dual_ascent: {dual_optimizer: adam, dual_lr: 0.01}
  gauss_newton:
    {damping_floor: 0.03, damping_power: 1.5, corrections: 2, momentum: 0.9, stop: 1.0e-11}
ranked:
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
  gauss_newton: {stop: 1.0e-9}
  # Samples in this unit make the budget last for tens to hundreds of steps.
  ghost: {batch_size: 64}
best: *short
