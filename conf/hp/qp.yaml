paper:
  default: {optimizer: adam, lr: 0.0001}
quick:
  default: {optimizer: adam, lr: 0.002, schedule: cosine}
  penalty: {weight: 5}
  alm: {dual_lr: 0.1}
ranked:
  default: {optimizer: adam, lr: 0.01, schedule: cosine}
best:
  default: {optimizer: soap, lr: 0.002, schedule: cosine}
  penalty: {weight: 5}
  alm: {rho: 10, dual_lr: 0.1}
