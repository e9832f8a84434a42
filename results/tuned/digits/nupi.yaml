format: 2
solver: {lr: 0.05119, dual_lr: 20.63, kp: 0.8913, nu: 0.3004}
provenance:
  study: 73b871a8b10795e0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05278, dual_lr: 1.363, kp: 0.1334, nu: 0.3964}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.0195}
  errors: [null, 0.04178, null, null, null, 0.02786, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.07992, dual_lr: 0.1258, kp: 0.03631, nu: 0.3342}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.02228}
  errors: [0.03343, null, null, null, 0.02786, null, null, 0.03621, null, null, null]
- seed: 2
  solver: {lr: 0.05119, dual_lr: 20.63, kp: 0.8913, nu: 0.3004}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.02786}
  errors: [0.02786, null, null, null, 0.03343, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.05965, dual_lr: 2.082, kp: 5.249, nu: 0.04566}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.02228}
  errors: [null, 0.03343, null, null, null, 0.03064, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1185, dual_lr: 2.581, kp: 0.179, nu: 0.05968}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.02228}
  errors: [0.03343, null, null, 0.0195, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08551, dual_lr: 0.0137, kp: 0.001027, nu: 0.7972}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, 0.03064, null, null, 0.039, 0.02228, null, 0.05571, null, null]
- seed: 6
  solver: {lr: 0.1127, dual_lr: 0.04317, kp: 0.007934, nu: 0.06463}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, 0.03343, null, 0.03064, null, null, null, 0.03343, null, null]
- seed: 7
  solver: {lr: 0.04992, dual_lr: 6.189, kp: 0.2577, nu: 0.7736}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, 0.02786, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1228, dual_lr: 19.36, kp: 13.4, nu: 0.6057}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, 0.03621, null, 0.03064, null, null, null, null, null, 0.039]
- seed: 9
  solver: {lr: 0.08793, dual_lr: 4.705, kp: 0.3486, nu: 0.4757}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, null, null, null, null, null, 0.02228, null, null, null]
