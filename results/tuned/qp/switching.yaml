format: 2
solver: {lr: 0.0006704, constraint_lr: 0.02766, threshold: 0.004241}
provenance:
  study: c18675fc6a764b0a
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
  solver: {lr: 0.0003416, constraint_lr: 0.02378, threshold: 3.827e-05}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 1.06}
  errors: [null, null, 1.121, null, null, null, null, null, 1.073, null, null]
- seed: 1
  solver: {lr: 0.004619, constraint_lr: 0.01221, threshold: 3.586e-05}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 1.012}
  errors: [null, null, null, null, null, 1.052, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01392, constraint_lr: 0.01483, threshold: 0.001323}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 1.025}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07657, constraint_lr: 0.03907, threshold: 0.0003795}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 1.046}
  errors: [null, null, 1.036, null, null, null, null, null, 1.021, null, null]
- seed: 4
  solver: {lr: 0.0006704, constraint_lr: 0.02766, threshold: 0.004241}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.9963}
  errors: [null, null, null, null, null, null, 1.004, null, null, null, null]
- seed: 5
  solver: {lr: 0.01668, constraint_lr: 0.01836, threshold: 1.371e-05}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.9882}
  errors: [null, null, null, null, null, 0.9762, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0006112, constraint_lr: 0.04455, threshold: 0.01298}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.9558}
  errors: [null, null, null, null, null, null, null, 0.9668, null, null, 0.9714]
- seed: 7
  solver: {lr: 0.001884, constraint_lr: 0.02511, threshold: 0.004176}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.9884}
  errors: [null, null, null, null, null, null, null, 0.9951, null, null, null]
- seed: 8
  solver: {lr: 0.01542, constraint_lr: 0.01184, threshold: 0.005351}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 1.039}
  errors: [null, null, null, null, null, 1.043, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.9781}
  errors: [null, null, null, null, null, 1.007, null, null, null, null, null]
