format: 2
solver: {lr: 0.09356, dual_lr: 0.1874}
provenance:
  study: 4fbf55fd7862c274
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
  solver: {lr: 0.1478, dual_lr: 0.7559}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1205}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.742]
- seed: 1
  solver: {lr: 0.5043, dual_lr: 0.002761}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.1059}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1679, dual_lr: 1.942}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.1255}
  errors: [null, null, 0.864, null, null, null, null, null, null, null, 0.8005]
- seed: 3
  solver: {lr: 0.1346, dual_lr: 0.8535}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1219}
  errors: [null, null, 0.7075, null, 0.7095, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1035, dual_lr: 0.3436}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.1133}
  errors: [null, null, null, 0.428, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.14, dual_lr: 0.09502}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.1132}
  errors: [0.502, null, null, null, null, null, 0.269, null, null, null, null]
- seed: 6
  solver: {lr: 0.1836, dual_lr: 0.5962}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.1285}
  errors: [null, null, null, 0.835, null, null, null, 0.681, null, 0.288, null]
- seed: 7
  solver: {lr: 0.09356, dual_lr: 0.1874}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.1083}
  errors: [null, null, null, null, null, 0.56, null, null, null, 0.3995, null]
- seed: 8
  solver: {lr: 0.1785, dual_lr: 0.05405}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.1247}
  errors: [null, 0.429, null, 0.4065, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1174, dual_lr: 0.1745}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.1072}
  errors: [null, null, null, null, null, 0.55, null, 0.6185, null, null, null]
