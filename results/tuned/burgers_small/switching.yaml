format: 2
solver: {lr: 0.004666, constraint_lr: 0.09376, threshold: 3.879e-05}
provenance:
  study: 02b159b69d6df10a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.008054, constraint_lr: 0.1028, threshold: 3.48e-05}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.4039}
  errors: [null, null, null, null, 0.395, null, null, null, null, null, 0.9455]
- seed: 1
  solver: {lr: 0.1038, constraint_lr: 0.2966, threshold: 3.859e-06}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.406}
  errors: [null, null, null, null, null, null, 0.5084, null, null, 0.3851, null]
- seed: 2
  solver: {lr: 0.001189, constraint_lr: 0.1055, threshold: 1.696e-06}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: true, error: 0.3899}
  errors: [null, null, null, null, null, null, null, 0.4132, null, null, null]
- seed: 3
  solver: {lr: 0.01475, constraint_lr: 0.07251, threshold: 2.533e-06}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: true, error: 0.5111}
  errors: [null, null, null, null, null, null, null, 0.3496, null, null, 0.578]
- seed: 4
  solver: {lr: 0.004666, constraint_lr: 0.09376, threshold: 3.879e-05}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.4767}
  errors: [null, null, null, 0.8863, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.04065, constraint_lr: 0.4616, threshold: 1.23e-05}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.4097}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.002515, constraint_lr: 0.1579, threshold: 0.001174}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.3858}
  errors: [null, null, 0.9239, null, null, 0.4226, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.003004, constraint_lr: 0.08381, threshold: 0.0001048}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.4364}
  errors: [null, 0.4455, null, null, null, null, null, 0.4595, null, null, null]
- seed: 8
  solver: {lr: 0.01202, constraint_lr: 0.1589, threshold: 6.017e-06}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.3995}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02695, constraint_lr: 0.06216, threshold: 6.877e-06}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 0.3898}
  errors: [0.2864, null, null, null, null, null, null, null, null, null, null]
