format: 2
solver: {proxy: true, lr: 0.004572, constraint_lr: 0.0165, threshold: 1.796e-05}
provenance:
  study: e6604b009bb765de
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.1244, constraint_lr: 0.2271, threshold: 3.797e-05}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.6867}
  errors: [0.7874, null, null, null, 0.8629, 0.7185, 0.6543, null, 0.7093, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.591}
  errors: [0.6266, null, 0.5422, null, null, 0.6089, null, null, 0.8219, 0.9219, 0.9292]
- seed: 2
  solver: {proxy: true, lr: 0.005884, constraint_lr: 0.01293, threshold: 2.361e-05}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.6505}
  errors: [null, null, 0.8357, null, null, null, null, 0.6094, 0.8766, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01631, constraint_lr: 0.006618, threshold: 0.0001728}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.6313}
  errors: [null, null, null, null, null, null, null, null, 0.8537, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02179, constraint_lr: 0.1487, threshold: 1.411e-05}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: true, error: 0.6513}
  errors: [null, null, 0.7704, null, null, 0.6513, null, 0.5945, null, null, 0.8829]
- seed: 5
  solver: {proxy: true, lr: 0.6133, constraint_lr: 0.9023, threshold: 2.177e-06}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.6386}
  errors: [0.6154, null, null, 0.7282, null, null, 0.6081, null, 0.7734, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0111, constraint_lr: 0.01759, threshold: 5.705e-06}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.6404}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.005701, constraint_lr: 0.01273, threshold: 0.000352}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: true, error: 0.6893}
  errors: [null, null, null, null, null, null, null, null, 0.8984, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.004572, constraint_lr: 0.0165, threshold: 1.796e-05}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.6664}
  errors: [null, null, 0.7009, null, null, 0.8103, 0.5645, null, null, null, 0.691]
- seed: 9
  solver: {proxy: true, lr: 0.05066, constraint_lr: 0.4219, threshold: 0.0001109}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.6825}
  errors: [null, 0.7544, null, 0.9065, null, 0.9766, null, 0.8882, 0.9629, 0.7916, null]
