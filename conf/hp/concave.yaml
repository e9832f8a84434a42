all:
  default: {optimizer: sgd, lr: 0.01}
  nupi: {dual_lr: 0.3, kp: 40}
  sqp: {lr: 1}
