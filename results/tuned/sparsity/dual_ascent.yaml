format: 2
solver: {lr: 0.05319, dual_lr: 0.0816}
provenance:
  study: a90f1a7b16049f7c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.05319, dual_lr: 0.0816}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.1167}
  errors: [null, 0.1465, null, 0.7945, null, null, null, 0.331, null, 0.49, null]
- seed: 1
  solver: {lr: 0.06921, dual_lr: 0.157}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1069}
  errors: [null, null, null, null, null, null, null, null, 0.6615, null, null]
- seed: 2
  solver: {lr: 0.05562, dual_lr: 0.04641}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1349}
  errors: [null, null, null, null, null, null, null, null, 0.3125, null, null]
- seed: 3
  solver: {lr: 0.04673, dual_lr: 0.07078}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1182}
  errors: [0.32, null, null, null, null, null, 0.7905, null, 0.226, null, null]
- seed: 4
  solver: {lr: 0.1094, dual_lr: 0.02863}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.1236}
  errors: [null, 0.807, null, null, null, null, null, null, null, 0.813, null]
- seed: 5
  solver: {lr: 0.07397, dual_lr: 0.08151}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.1281}
  errors: [null, null, null, null, null, null, null, 0.6705, null, 0.2765, null]
- seed: 6
  solver: {lr: 0.05643, dual_lr: 0.1813}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.1167}
  errors: [0.205, null, null, null, null, null, 0.6405, null, null, null, null]
- seed: 7
  solver: {lr: 0.08353, dual_lr: 0.06064}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.1284}
  errors: [null, null, null, null, 0.467, null, null, null, null, null, 0.173]
- seed: 8
  solver: {lr: 0.03296, dual_lr: 0.1425}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.1479}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.05936, dual_lr: 0.06027}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.1188}
  errors: [null, null, null, null, null, 0.1775, null, 0.841, null, null, null]
