format: 2
solver: {lr: 0.001008, constraint_lr: 0.02065, threshold: 0.0006293}
provenance:
  study: c7785d6b68625da3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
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
  solver: {lr: 0.0002695, constraint_lr: 0.02412, threshold: 0.002746}
  seeds: [1000]
  best_trial: 9
  untuned: {solved: false, error: 1.108}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.001008, constraint_lr: 0.02065, threshold: 0.0006293}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 1.067}
  errors: [null, null, null, null, null, null, null, null, 1.084, null, null]
- seed: 2
  solver: {lr: 0.01062, constraint_lr: 0.03283, threshold: 0.1401}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 1.059}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 1.035}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.2415, constraint_lr: 0.02976, threshold: 0.0002724}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 1.014}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.001065, constraint_lr: 0.03194, threshold: 0.007127}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 1.01}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01578, constraint_lr: 0.03427, threshold: 0.0004236}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.9335}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0002782, constraint_lr: 0.0182, threshold: 0.0005913}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 1.005}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2129, constraint_lr: 0.01765, threshold: 9.951e-05}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: false, error: 1.045}
  errors: [null, null, null, null, null, null, null, null, 1.079, null, null]
- seed: 9
  solver: {lr: 0.01286, constraint_lr: 0.015, threshold: 2.294e-05}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 1.017}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
