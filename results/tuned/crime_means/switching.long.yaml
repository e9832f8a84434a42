format: 2
solver: {lr: 0.001682, constraint_lr: 0.003788, threshold: 1.562e-05}
provenance:
  study: 58324e29edd3d6a4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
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
  solver: {lr: 0.01, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.1843}
  errors: [null, 0.1868, null]
- seed: 1
  solver: {lr: 0.0231, constraint_lr: 0.03644, threshold: 0.02688}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.182}
  errors: [null, 0.18, null]
- seed: 2
  solver: {lr: 0.001681, constraint_lr: 0.001124, threshold: 0.001853}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.1991}
  errors: [0.2231, null, 0.1758]
- seed: 3
  solver: {lr: 0.003185, constraint_lr: 0.01054, threshold: 0.0004207}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.1839}
  errors: [null, 0.2049, null]
- seed: 4
  solver: {lr: 0.004809, constraint_lr: 0.004252, threshold: 2.653e-05}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: true, error: 0.1823}
  errors: [null, null, 0.1749]
- seed: 5
  solver: {lr: 0.01393, constraint_lr: 0.01206, threshold: 0.002331}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.1834}
  errors: [null, null, 0.1771]
- seed: 6
  solver: {lr: 0.01039, constraint_lr: 0.01263, threshold: 6.965e-06}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.204}
  errors: [0.192, 0.1995, null]
- seed: 7
  solver: {lr: 0.001682, constraint_lr: 0.003788, threshold: 1.562e-05}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: true, error: 0.1871}
  errors: [0.2112, 0.1792, null]
- seed: 8
  solver: {lr: 0.01358, constraint_lr: 0.003613, threshold: 0.0003679}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.1952}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.02104, constraint_lr: 0.02135, threshold: 4.255e-05}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.1825}
  errors: [null, 0.2128, null]
