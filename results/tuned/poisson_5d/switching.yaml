format: 2
solver: {lr: 0.005188, constraint_lr: 0.06096, threshold: 0.0001473}
provenance:
  study: f1539416cdb0540d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.02726, constraint_lr: 0.02842, threshold: 3.211e-05}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.02076}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02486, constraint_lr: 0.03247, threshold: 2.136e-05}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: 0.02154}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.01821}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.005188, constraint_lr: 0.06096, threshold: 0.0001473}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.01705}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.01671, constraint_lr: 0.03004, threshold: 0.001364}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.0185}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01933, constraint_lr: 0.0265, threshold: 0.004779}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.03054}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.006563, constraint_lr: 0.02561, threshold: 3.317e-05}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.01961}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.01809}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04744, constraint_lr: 0.02343, threshold: 7.582e-06}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.02095}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.0002873, constraint_lr: 0.008384, threshold: 1.36e-05}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.03216}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
