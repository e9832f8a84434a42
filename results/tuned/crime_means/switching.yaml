format: 2
solver: {lr: 0.002844, constraint_lr: 0.004522, threshold: 0.01858}
provenance:
  study: 5d16ba636936251a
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00544, constraint_lr: 0.003549, threshold: 0.006207}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.177}
  errors: [null, 0.1983, null, null, null, 0.1657, null, 0.1894, null, null, null]
- seed: 1
  solver: {lr: 0.0231, constraint_lr: 0.03644, threshold: 0.02688}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.182}
  errors: [null, 0.1652, null, null, null, null, null, null, null, null, 0.2129]
- seed: 2
  solver: {lr: 0.002844, constraint_lr: 0.004522, threshold: 0.01858}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.193}
  errors: [0.22, null, 0.1848, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04449, constraint_lr: 0.03602, threshold: 9.184e-05}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: true, error: 0.1855}
  errors: [null, 0.195, null, 0.2081, null, null, null, null, null, null, 0.1843]
- seed: 4
  solver: {lr: 0.01516, constraint_lr: 0.02879, threshold: 0.00018}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 0.1853}
  errors: [null, null, 0.1848, null, 0.2323, null, null, null, 0.2004, null, null]
- seed: 5
  solver: {lr: 0.01393, constraint_lr: 0.01206, threshold: 0.002331}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.1859}
  errors: [null, null, 0.1791, null, null, 0.1868, 0.1843, null, null, null, null]
- seed: 6
  solver: {lr: 0.0007868, constraint_lr: 0.001004, threshold: 0.006043}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: 0.1991}
  errors: [null, null, null, null, 0.2208, null, null, 0.1838, null, 0.1775, null]
- seed: 7
  solver: {lr: 0.002932, constraint_lr: 0.001988, threshold: 0.0001053}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.1944}
  errors: [null, 0.1826, null, 0.2074, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.008872, constraint_lr: 0.006886, threshold: 8.084e-06}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.1794}
  errors: [null, null, null, 0.1809, null, null, null, null, null, null, 0.2125]
- seed: 9
  solver: {lr: 0.02104, constraint_lr: 0.02135, threshold: 4.255e-05}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 0.1899}
  errors: [null, 0.1956, null, null, null, null, null, null, null, null, null]
