format: 2
solver: {lr: 0.000263, constraint_lr: 0.04264, threshold: 2.259e-05}
provenance:
  study: 11b90a0b1bbae80d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.0004321, constraint_lr: 1.356, threshold: 7.093e-05}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.3785}
  errors: [null, null, null, null, null, null, 0.5211, null, 2.057, null, null]
- seed: 1
  solver: {lr: 0.000263, constraint_lr: 0.04264, threshold: 2.259e-05}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.349}
  errors: [0.467, null, null, null, null, 1.291, null, null, 1.993, null, null]
- seed: 2
  solver: {lr: 0.108, constraint_lr: 3.207, threshold: 0.0002191}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.4264}
  errors: [null, null, null, null, 0.5811, null, 1.19, null, null, 1.633, null]
- seed: 3
  solver: {lr: 0.02534, constraint_lr: 6.122, threshold: 0.0002414}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.3443}
  errors: [null, null, null, null, 1.84, null, 1.334, 1.298, null, null, null]
- seed: 4
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.4387}
  errors: [1.48, null, null, null, null, null, 3.048, null, null, null, null]
- seed: 5
  solver: {lr: 0.0004268, constraint_lr: 2.886, threshold: 6.103e-05}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: false, error: 0.3698}
  errors: [null, null, null, 0.5103, null, null, 1.691, null, null, null, null]
- seed: 6
  solver: {lr: 0.0003612, constraint_lr: 0.02798, threshold: 1.754e-06}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.3701}
  errors: [null, 0.5931, null, 1.547, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0006245, constraint_lr: 26.78, threshold: 0.0001502}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: false, error: 0.3899}
  errors: [null, null, null, 3.078, null, null, 5.228, null, 1.907, null, null]
- seed: 8
  solver: {lr: 0.06158, constraint_lr: 26.78, threshold: 0.000372}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.3614}
  errors: [null, null, null, 5.211, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.00301, constraint_lr: 5.977, threshold: 4.867e-05}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.3932}
  errors: [null, 1.824, null, null, 0.3964, null, null, null, null, null, null]
