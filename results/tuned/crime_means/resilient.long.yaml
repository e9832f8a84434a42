format: 2
solver: {lr: 0.0004318, dual_lr: 0.2043, cost: 19.54}
provenance:
  study: 9e44a538d61cdd3a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0002032, dual_lr: 0.07858, cost: 174.2}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.1896}
  errors: [0.1595, null, null]
- seed: 1
  solver: {lr: 0.0004318, dual_lr: 0.2043, cost: 19.54}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1899}
  errors: [null, null, 0.1668]
- seed: 2
  solver: {lr: 0.001314, dual_lr: 0.1212, cost: 192.8}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.2165}
  errors: [0.1617, null, 0.2018]
- seed: 3
  solver: {lr: 0.0002904, dual_lr: 0.9835, cost: 18.92}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.1695}
  errors: [null, 0.1909, 0.1707]
- seed: 4
  solver: {lr: 0.9152, dual_lr: 0.02425, cost: 560.7}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.204}
  errors: [0.1789, 0.1915, null]
- seed: 5
  solver: {lr: 0.02145, dual_lr: 0.01429, cost: 13.81}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.1999}
  errors: [0.1892, null, null]
- seed: 6
  solver: {lr: 0.0003402, dual_lr: 18.0, cost: 2.303}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.1973}
  errors: [0.1625, 0.1892, 0.1994]
- seed: 7
  solver: {lr: 0.01929, dual_lr: 26.07, cost: 1.923}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.1906}
  errors: [null, 0.173, 0.1748]
- seed: 8
  solver: {lr: 0.001391, dual_lr: 4.183, cost: 3.239}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: 0.1895}
  errors: [0.1828, 0.1955, 0.1778]
- seed: 9
  solver: {lr: 0.7066, dual_lr: 0.04721, cost: 237.5}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.2172}
  errors: [0.2082, 0.1812, null]
