format: 2
solver: {lr: 0.3762, constraint_lr: 0.02591, threshold: 0.02022}
provenance:
  study: 8712059460274fa7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04484, constraint_lr: 0.02113, threshold: 0.005798}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 1.06}
  errors: [null, null, null, null, null, 1.062, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02051, constraint_lr: 0.01424, threshold: 0.0006777}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 1.012}
  errors: [null, null, null, null, null, 1.051, null, null, null, 1.052, null]
- seed: 2
  solver: {lr: 0.0316, constraint_lr: 0.04156, threshold: 0.003161}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 1.025}
  errors: [null, null, null, 1.158, null, null, null, 1.042, null, null, 1.052]
- seed: 3
  solver: {lr: 0.0004291, constraint_lr: 0.02952, threshold: 0.004033}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 1.046}
  errors: [null, null, null, null, null, null, null, 1.043, null, null, null]
- seed: 4
  solver: {lr: 0.2967, constraint_lr: 0.02906, threshold: 0.0002759}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 0.9963}
  errors: [1.006, null, null, null, null, 1.002, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01348, constraint_lr: 0.04537, threshold: 0.0002131}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.9882}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.3762, constraint_lr: 0.02591, threshold: 0.02022}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.9558}
  errors: [0.9653, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0128, constraint_lr: 0.02527, threshold: 0.002534}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.9884}
  errors: [null, null, null, null, 0.9987, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.002074, constraint_lr: 0.01603, threshold: 0.01799}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 1.039}
  errors: [null, null, 1.048, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.9781}
  errors: [null, null, 0.9863, null, 1.005, null, null, null, null, null, null]
