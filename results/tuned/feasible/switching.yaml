format: 2
solver: {lr: 0.0008209, constraint_lr: 0.003781, threshold: 0.001007}
provenance:
  study: c7f2714e8a61bd21
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 5.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0006296, constraint_lr: 0.008833, threshold: 0.005493}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0003092, constraint_lr: 0.003943, threshold: 0.001597}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1212, constraint_lr: 0.004925, threshold: 0.001365}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03448, constraint_lr: 0.004964, threshold: 0.00621}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.5017, constraint_lr: 0.005804, threshold: 0.0262}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1116, constraint_lr: 0.004696, threshold: 0.006672}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0008209, constraint_lr: 0.003781, threshold: 0.001007}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.007043, constraint_lr: 0.00409, threshold: 0.2473}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.6654, constraint_lr: 0.004425, threshold: 0.000424}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.9025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.02433, constraint_lr: 0.004218, threshold: 0.001033}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
