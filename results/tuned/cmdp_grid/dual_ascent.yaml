format: 2
solver: {lr: 0.1486, dual_lr: 0.01996}
provenance:
  study: 6b50334d244efbde
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07486, dual_lr: 0.0353}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: -10.2}
  errors: [null, -8.888, -0.2534, null, null, -0.1519, null, -8.916, null, null, null]
- seed: 1
  solver: {lr: 0.04, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: -9.334}
  errors: [null, -7.224, null, -6.391, null, null, -0.5568, null, null, -0.2376, null]
- seed: 2
  solver: {lr: 0.0795, dual_lr: 0.1211}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: -10.07}
  errors: [null, null, null, -0.1566, null, null, null, null, null, -0.09022, null]
- seed: 3
  solver: {lr: 0.04, dual_lr: 0.01}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: -9.112}
  errors: [null, null, -4.698, -1.827, null, -4.799, null, null, null, -4.137, null]
- seed: 4
  solver: {lr: 0.1486, dual_lr: 0.01996}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: -9.602}
  errors: [-8.724, null, null, -0.4519, -0.1364, null, -8.78, null, null, null, -8.702]
- seed: 5
  solver: {lr: 0.1834, dual_lr: 0.09495}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: -10.11}
  errors: [-8.47, null, null, null, -0.6049, null, -8.804, null, null, null, -0.02349]
- seed: 6
  solver: {lr: 0.7059, dual_lr: 6.78}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: -10.35}
  errors: [null, null, -8.14, null, null, null, -7.011, null, -8.425, null, null]
- seed: 7
  solver: {lr: 0.05676, dual_lr: 0.1461}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: -10.09}
  errors: [null, null, null, -0.1627, null, null, null, null, null, -0.05424, null]
- seed: 8
  solver: {lr: 0.07797, dual_lr: 0.02978}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: -10.66}
  errors: [-0.1855, null, null, null, null, null, -1.823, null, -3.842, null, null]
- seed: 9
  solver: {lr: 0.5507, dual_lr: 0.09931}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: -10.6}
  errors: [null, -8.065, null, -8.542, null, null, null, -0.1764, null, -8.713, null]
