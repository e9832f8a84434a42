format: 2
solver: {proxy: true, lr: 0.03101, constraint_lr: 0.0003359, threshold: 0.0001512}
provenance:
  study: 1e6af0e883ee62c6
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 5.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.07773, constraint_lr: 0.001097, threshold: 0.0008232}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 0.4487}
  errors: [null, null, null, 0.3856, null, null, 0.426, 0.3475, 0.4584, 0.3746, null]
- seed: 1
  solver: {proxy: false, lr: 0.02999, constraint_lr: 0.0008734, threshold: 0.002124}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.3777}
  errors: [null, null, null, null, null, null, 0.4087, 0.3874, null, null, 0.4054]
- seed: 2
  solver: {proxy: false, lr: 0.003434, constraint_lr: 0.002339, threshold: 0.05519}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.375}
  errors: [0.2746, 0.4002, null, null, null, 0.4607, 0.3573, 0.3632, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.3677, constraint_lr: 0.003997, threshold: 0.9363}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.4055}
  errors: [null, 0.3601, 0.4484, null, 0.3921, null, 0.4329, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03101, constraint_lr: 0.0003359, threshold: 0.0001512}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 0.4104}
  errors: [null, null, 0.4591, 0.3989, 0.4545, null, null, null, null, null, 0.3803]
- seed: 5
  solver: {proxy: true, lr: 0.1156, constraint_lr: 0.002046, threshold: 0.07476}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: true, error: 0.4135}
  errors: [null, 0.4388, 0.3789, null, null, 0.3706, 0.4553, null, null, 0.4434, 0.3981]
- seed: 6
  solver: {proxy: false, lr: 0.0002768, constraint_lr: 0.01546, threshold: 0.03}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.4149}
  errors: [0.4349, null, null, 0.385, null, 0.4122, 0.4158, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.3694}
  errors: [0.3753, null, 0.4305, null, null, null, null, null, null, 0.4178, null]
- seed: 8
  solver: {proxy: true, lr: 0.03015, constraint_lr: 0.004689, threshold: 0.0002501}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: true, error: 0.3829}
  errors: [null, 0.4444, 0.3713, null, null, null, 0.4255, 0.4211, 0.4279, 0.3156, null]
- seed: 9
  solver: {proxy: false, lr: 0.008507, constraint_lr: 0.02557, threshold: 0.0001911}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 0.4112}
  errors: [null, null, null, null, null, null, 0.4608, null, 0.4607, null, null]
