format: 2
solver: {lr: 0.01053, constraint_lr: 0.09801, threshold: 0.000112}
provenance:
  study: 484acc7dc5478e10
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.006261, constraint_lr: 0.1261, threshold: 0.0001008}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.6271}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.00729, constraint_lr: 0.09216, threshold: 0.0005434}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.5575}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01336, constraint_lr: 0.07721, threshold: 0.001214}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.7518}
  errors: [null, 0.5734, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02839, constraint_lr: 0.09098, threshold: 3.213e-06}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.718}
  errors: [null, null, null, null, null, 0.737, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01053, constraint_lr: 0.09801, threshold: 0.000112}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.7088}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.602}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.006879, constraint_lr: 0.07918, threshold: 1.013e-05}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.9985}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.003059, constraint_lr: 0.05884, threshold: 0.0001992}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.6894}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0002277, constraint_lr: 0.1189, threshold: 2.803e-05}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.8956}
  errors: [null, null, null, null, null, 0.7398, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.002045, constraint_lr: 0.1601, threshold: 7.469e-05}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.7385}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
