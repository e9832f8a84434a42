format: 2
solver: {lr: 0.001968, constraint_lr: 0.2612, threshold: 0.0001379}
provenance:
  study: bc67af692fc15e92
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
  solver: {lr: 0.0002295, constraint_lr: 0.01901, threshold: 0.0001209}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.3785}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.008352, constraint_lr: 0.1296, threshold: 0.0004648}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.349}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02143, constraint_lr: 0.1051, threshold: 0.0002639}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.4264}
  errors: [null, null, null, null, null, null, 0.6803, null, null, null, null]
- seed: 3
  solver: {lr: 0.001968, constraint_lr: 0.2612, threshold: 0.0001379}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.3443}
  errors: [null, null, null, null, 0.52, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.4387}
  errors: [null, null, null, null, null, null, 2.266, null, null, null, null]
- seed: 5
  solver: {lr: 0.07744, constraint_lr: 0.0134, threshold: 0.0002202}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.3698}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01387, constraint_lr: 0.01574, threshold: 0.0001859}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3701}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0007273, constraint_lr: 0.07426, threshold: 0.003182}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3899}
  errors: [null, null, null, null, null, null, 2.941, null, null, null, null]
- seed: 8
  solver: {lr: 0.02211, constraint_lr: 0.01656, threshold: 0.0001595}
  seeds: [9000]
  best_trial: 13
  untuned: {solved: false, error: 0.3614}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.001966, constraint_lr: 0.02513, threshold: 0.0005451}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.3932}
  errors: [null, 0.4596, null, null, null, null, null, null, null, null, null]
