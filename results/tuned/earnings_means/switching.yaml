format: 2
solver: {lr: 0.01438, constraint_lr: 0.002286, threshold: 0.009215}
provenance:
  study: 534745bde4e4c8f4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.04899, constraint_lr: 0.001421, threshold: 0.004616}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 9.88}
  errors: [null, null, null, null, null, 9.46, null, null, 9.5, null, null]
- seed: 1
  solver: {lr: 0.003944, constraint_lr: 0.001309, threshold: 4.091e-06}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 9.881}
  errors: [null, null, null, 9.802, null, null, 9.639, null, null, null, 9.826]
- seed: 2
  solver: {lr: 0.2037, constraint_lr: 0.01722, threshold: 7.083e-05}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 9.826}
  errors: [9.761, null, null, 10.03, null, null, null, null, null, 9.651, null]
- seed: 3
  solver: {lr: 0.01438, constraint_lr: 0.002286, threshold: 0.009215}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 9.698}
  errors: [null, null, 9.702, null, null, null, null, null, 9.973, 9.816, null]
- seed: 4
  solver: {lr: 0.008566, constraint_lr: 0.0176, threshold: 0.08912}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: true, error: 9.776}
  errors: [9.382, null, null, 9.558, 9.826, null, null, null, null, 9.836, null]
- seed: 5
  solver: {lr: 0.09722, constraint_lr: 0.00507, threshold: 0.001938}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: true, error: 9.87}
  errors: [null, null, null, null, null, null, null, 9.449, null, null, 9.675]
- seed: 6
  solver: {lr: 0.008019, constraint_lr: 0.05862, threshold: 0.04552}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 9.784}
  errors: [null, null, null, null, null, 9.693, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1191, constraint_lr: 0.01293, threshold: 0.0428}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 9.878}
  errors: [null, null, 9.372, null, null, null, null, 9.236, null, null, null]
- seed: 8
  solver: {lr: 0.2104, constraint_lr: 0.0157, threshold: 8.744e-05}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 9.785}
  errors: [null, null, null, null, 9.822, null, null, 9.437, null, 9.393, null]
- seed: 9
  solver: {lr: 0.05663, constraint_lr: 0.001087, threshold: 0.03315}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 9.939}
  errors: [null, 9.696, null, null, 9.608, null, 9.497, null, null, null, null]
