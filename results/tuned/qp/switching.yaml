format: 2
solver: {lr: 0.002472, constraint_lr: 0.03565, threshold: 0.0001158}
provenance:
  study: c00c9628fea2d82e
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
  solver: {lr: 0.05134, constraint_lr: 0.04569, threshold: 0.0001451}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 1.06}
  errors: [null, null, 1.077, null, null, 1.076, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0005729, constraint_lr: 0.04582, threshold: 0.0001024}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 1.012}
  errors: [null, null, null, null, null, 1.06, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0002656, constraint_lr: 0.04455, threshold: 0.0003459}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 1.025}
  errors: [null, null, null, null, null, null, null, 1.047, null, null, 1.053]
- seed: 3
  solver: {lr: 0.005532, constraint_lr: 0.03549, threshold: 0.0004364}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 1.046}
  errors: [null, null, 1.027, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.005417, constraint_lr: 0.02486, threshold: 0.000141}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.9963}
  errors: [1.014, null, null, null, null, null, 1.009, null, null, null, null]
- seed: 5
  solver: {lr: 0.01348, constraint_lr: 0.04466, threshold: 0.0002131}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.9882}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.002472, constraint_lr: 0.03565, threshold: 0.0001158}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.9558}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01584, constraint_lr: 0.02499, threshold: 0.0009932}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.9884}
  errors: [null, null, null, null, 0.9932, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.002074, constraint_lr: 0.04095, threshold: 0.01799}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 1.039}
  errors: [null, null, 1.037, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.9781}
  errors: [null, null, 0.9877, null, null, null, null, null, null, null, null]
