format: 2
solver: {lr: 0.04275, gamma: 0.3609, kappa: 0.9701, min_multiplier: 0.0005112}
provenance:
  study: 56c68d63f5ff9738
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07869, gamma: 0.6456, kappa: 0.9085, min_multiplier: 0.001556}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.0195}
  errors: [0.03621, null, null, null, 0.02786, null, null, null, null, null, 0.039]
- seed: 1
  solver: {lr: 0.06046, gamma: 0.8257, kappa: 0.9731, min_multiplier: 22.43}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.0195}
  errors: [0.02507, null, null, null, 0.039, null, null, null, 0.03064, null, null]
- seed: 2
  solver: {lr: 0.0975, gamma: 0.5361, kappa: 0.9393, min_multiplier: 0.001096}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.02228}
  errors: [null, 0.03343, null, null, null, 0.039, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1031, gamma: 0.9763, kappa: 0.8771, min_multiplier: 0.0002851}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.02228}
  errors: [0.039, null, null, 0.02228, null, null, null, 0.039, null, null, null]
- seed: 4
  solver: {lr: 0.07806, gamma: 0.283, kappa: 0.9879, min_multiplier: 0.0003826}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.02228}
  errors: [null, null, 0.03064, null, null, null, 0.03064, null, null, null, 0.02507]
- seed: 5
  solver: {lr: 0.06113, gamma: 0.9195, kappa: 0.8203, min_multiplier: 7.35}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.02228}
  errors: [0.03343, null, null, null, 0.02786, null, null, null, 0.03343, null, null]
- seed: 6
  solver: {lr: 0.04971, gamma: 0.9721, kappa: 0.8743, min_multiplier: 2.528e-05}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.0195}
  errors: [null, null, 0.03343, null, 0.039, null, null, null, 0.03621, null, null]
- seed: 7
  solver: {lr: 0.04858, gamma: 0.5789, kappa: 0.9983, min_multiplier: 0.002579}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.02507}
  errors: [0.03343, null, null, 0.0195, null, null, null, 0.03064, null, null, null]
- seed: 8
  solver: {lr: 0.02595, gamma: 0.7845, kappa: 0.9509, min_multiplier: 0.4717}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.01671}
  errors: [null, null, null, null, null, null, 0.039, null, null, null, 0.04457]
- seed: 9
  solver: {lr: 0.04275, gamma: 0.3609, kappa: 0.9701, min_multiplier: 0.0005112}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.02507}
  errors: [0.03064, null, null, null, null, null, null, null, 0.03343, null, null]
