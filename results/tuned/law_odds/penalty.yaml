format: 2
solver: {proxy: true, lr: 0.01564, weight: 0.06703}
provenance:
  study: 59ac1d57c855a435
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: a85a94ec89bd8ad6, problem: 334b3b63ed2342ef}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.004032, weight: 0.06578}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.1089}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.05221, weight: 0.07106}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.1115}
  errors: [0.09942, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.098, weight: 0.126}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 0.1087}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.01564, weight: 0.06703}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.112}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.231, weight: 0.2014}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.1099}
  errors: [null, null, null, null, null, null, null, null, 0.1029, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.02741, weight: 0.02261}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.1096}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.1837, weight: 0.07474}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.1094}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.06367, weight: 0.1323}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.1151}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.02016, weight: 0.0513}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.1113}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.03312, weight: 0.08209}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.1135}
  errors: [null, 0.1077, null, null, null, null, null, null, null, null, null]
