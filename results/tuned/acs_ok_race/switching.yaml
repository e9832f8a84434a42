format: 2
solver: {lr: 0.008706, constraint_lr: 0.01813, threshold: 0.0001544}
provenance:
  study: 684d8966b04eea17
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
  solver: {lr: 0.004056, constraint_lr: 0.01272, threshold: 0.0002401}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.2171}
  errors: [null, null, null, null, null, null, null, null, 0.2098, null, null]
- seed: 1
  solver: {lr: 0.008969, constraint_lr: 0.02455, threshold: 0.0001228}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.2146}
  errors: [null, null, null, null, null, null, null, null, 0.2558, null, null]
- seed: 2
  solver: {lr: 0.008706, constraint_lr: 0.01813, threshold: 0.0001544}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.2215}
  errors: [null, null, null, 0.2027, null, 0.2261, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.2143}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.008757, constraint_lr: 0.013, threshold: 0.0006748}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: 0.2176}
  errors: [null, null, 0.2103, null, null, 0.2103, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.002952, constraint_lr: 0.01462, threshold: 0.0007306}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, 0.2121, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.002003, constraint_lr: 0.005606, threshold: 0.001006}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: true, error: 0.2478}
  errors: [null, null, null, null, 0.2379, null, null, null, null, null, 0.2116]
- seed: 7
  solver: {lr: 0.006304, constraint_lr: 0.03466, threshold: 0.002174}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: true, error: 0.2218}
  errors: [null, null, null, 0.2103, null, null, null, null, null, 0.2027, null]
- seed: 8
  solver: {lr: 0.007502, constraint_lr: 0.05297, threshold: 0.0004007}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 0.2199}
  errors: [null, null, null, null, null, null, 0.2087, null, null, null, 0.2145]
- seed: 9
  solver: {lr: 0.003, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.2249}
  errors: [null, null, 0.2243, null, null, 0.2121, null, null, null, null, null]
