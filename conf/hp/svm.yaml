all:
  default: {optimizer: sgd, lr: 0.001, momentum: 0.9}
  dual_ascent: {updates: alternating}
  sqp: {lr: 1}
