format: 2
solver: {lr: 0.05854, constraint_lr: 0.0508, threshold: 1.278e-05}
provenance:
  study: de40fe8146543232
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08857, constraint_lr: 0.005288, threshold: 0.000303}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.2364}
  errors: [0.3926, null, null]
- seed: 1
  solver: {lr: 0.09108, constraint_lr: 0.1766, threshold: 7.143e-06}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.2284}
  errors: [null, null, 0.7253]
- seed: 2
  solver: {lr: 0.1614, constraint_lr: 0.1387, threshold: 1.24e-05}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.2383}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.04774, constraint_lr: 0.02224, threshold: 3.872e-05}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.1933}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.09286, constraint_lr: 0.1359, threshold: 7.126e-05}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1879}
  errors: [0.2148, null, null]
- seed: 5
  solver: {lr: 0.05, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2041}
  errors: [null, 0.2268, null]
- seed: 6
  solver: {lr: 0.04462, constraint_lr: 0.02714, threshold: 0.0004656}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: true, error: 0.2244}
  errors: [0.6074, null, null]
- seed: 7
  solver: {lr: 0.06806, constraint_lr: 0.02445, threshold: 7.411e-05}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.2136}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.05854, constraint_lr: 0.0508, threshold: 1.278e-05}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.2144}
  errors: [null, null, 0.3387]
- seed: 9
  solver: {lr: 0.05, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2222}
  errors: [0.2118, null, null]
