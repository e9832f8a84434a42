format: 2
solver: {lr: 0.01936, dual_lr: 0.02725, kp: 0.632, nu: 0.5925}
provenance:
  study: 048d53661c79c27f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.0203, dual_lr: 0.02524, kp: 0.07945, nu: 0.1021}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: true, error: 0.75}
  errors: [null, null, null, null, null, null, null, 0.7355, 0.7135, null, null]
- seed: 1
  solver: {lr: 0.01359, dual_lr: 0.0173, kp: 0.03419, nu: 0.8425}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.737}
  errors: [null, null, null, null, null, null, null, null, null, 0.699, 0.7445]
- seed: 2
  solver: {lr: 0.01647, dual_lr: 0.02469, kp: 0.6759, nu: 0.0802}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.721}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0109, dual_lr: 13.55, kp: 0.005317, nu: 0.3663}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.729}
  errors: [null, null, null, null, 0.74, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01613, dual_lr: 22.18, kp: 24.31, nu: 0.05457}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.723}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02526, dual_lr: 0.0282, kp: 0.2321, nu: 0.5358}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.744}
  errors: [null, null, null, null, null, null, 0.7105, null, null, null, null]
- seed: 6
  solver: {lr: 0.008267, dual_lr: 4.328, kp: 0.1605, nu: 0.2103}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.7345}
  errors: [0.7515, null, null, null, null, null, null, null, 0.7355, null, null]
- seed: 7
  solver: {lr: 0.014, dual_lr: 7.367, kp: 0.0017, nu: 0.5836}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 0.7175}
  errors: [null, null, null, null, null, null, null, null, 0.742, null, null]
- seed: 8
  solver: {lr: 0.01936, dual_lr: 0.02725, kp: 0.632, nu: 0.5925}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.727}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.7255]
- seed: 9
  solver: {lr: 0.01209, dual_lr: 0.03562, kp: 0.5202, nu: 0.1146}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.7285}
  errors: [null, 0.736, null, null, null, null, null, null, null, null, null]
