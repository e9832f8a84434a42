format: 2
solver: {lr: 0.01651, dual_lr: 1.664, rho: 9.454}
provenance:
  study: e281bebe99e4c04b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0253, dual_lr: 0.01091, rho: 0.1735}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.75}
  errors: [null, null, null, null, null, null, null, null, null, 0.727, null]
- seed: 1
  solver: {lr: 0.01402, dual_lr: 17.61, rho: 9.163}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: true, error: 0.737}
  errors: [0.7165, null, null, null, null, null, null, null, 0.7265, null, null]
- seed: 2
  solver: {lr: 0.01798, dual_lr: 22.8, rho: 0.001072}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.721}
  errors: [null, null, 0.728, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02828, dual_lr: 0.04535, rho: 0.0226}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.729}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.009651, dual_lr: 0.1143, rho: 3.768}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.7205}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01651, dual_lr: 1.664, rho: 9.454}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: true, error: 0.744}
  errors: [null, null, 0.745, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03438, dual_lr: 0.04128, rho: 0.4761}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: true, error: 0.7345}
  errors: [0.734, null, null, null, null, null, null, 0.743, null, null, null]
- seed: 7
  solver: {lr: 0.01143, dual_lr: 0.01734, rho: 0.2775}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.7185}
  errors: [null, null, 0.753, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01231, dual_lr: 0.05034, rho: 4.151}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 0.727}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02582, dual_lr: 3.576, rho: 0.4744}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.7285}
  errors: [null, 0.7115, null, null, null, null, 0.7225, null, null, null, null]
