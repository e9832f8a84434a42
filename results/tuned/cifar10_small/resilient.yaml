format: 2
solver: {lr: 0.01843, dual_lr: 0.01897, cost: 0.1008}
provenance:
  study: 1dc90821702cc66b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01843, dual_lr: 0.01897, cost: 0.1008}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: true, error: 0.729}
  errors: [null, null, null, null, null, null, null, null, 0.7285, null, null]
- seed: 1
  solver: {lr: 0.02256, dual_lr: 0.09131, cost: 51.56}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.74}
  errors: [null, null, null, null, null, null, null, 0.7225, null, null, null]
- seed: 2
  solver: {lr: 0.02, dual_lr: 0.01, cost: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.7115}
  errors: [null, null, null, null, null, null, null, null, 0.7335, null, null]
- seed: 3
  solver: {lr: 0.03122, dual_lr: 0.002437, cost: 2.537}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.7525}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02672, dual_lr: 0.02381, cost: 1.753}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.749}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02, dual_lr: 0.01, cost: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.7365}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01264, dual_lr: 0.03693, cost: 75.29}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.737}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01268, dual_lr: 0.01985, cost: 0.7308}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.723}
  errors: [null, null, null, null, null, null, null, 0.7305, null, null, null]
- seed: 8
  solver: {lr: 0.023, dual_lr: 0.02039, cost: 0.8165}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.736}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02, dual_lr: 0.01, cost: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.729}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
