format: 2
solver: {lr: 0.01871, constraint_lr: 0.02955, threshold: 0.00177}
provenance:
  study: 4a825e13c00db99f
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
  solver: {lr: 0.01259, constraint_lr: 0.05552, threshold: 0.0007841}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.4178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.4734, constraint_lr: 0.01742, threshold: 5.194e-05}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.003426, constraint_lr: 0.03876, threshold: 0.003396}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.829}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.002274, constraint_lr: 0.06974, threshold: 1.476e-05}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.3685}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.0009391, constraint_lr: 0.04795, threshold: 0.02059}
  seeds: [5000]
  best_trial: 12
  untuned: {solved: false, error: 0.7619}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03056, constraint_lr: 0.02076, threshold: 0.001361}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.7634}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01871, constraint_lr: 0.02955, threshold: 0.00177}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.5403}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.003992, constraint_lr: 0.0413, threshold: 0.0002993}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.773}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.009532, constraint_lr: 0.03564, threshold: 0.0005946}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.8557}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1141, constraint_lr: 0.01642, threshold: 0.009483}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.8678}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
