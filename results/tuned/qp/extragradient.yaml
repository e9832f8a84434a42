format: 2
solver: {lr: 0.01597, dual_lr: 0.02433}
provenance:
  study: e5f29d4055a302b5
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02274, dual_lr: 0.02653}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.09345}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.01425, dual_lr: 0.0216}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.09775}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01597, dual_lr: 0.02433}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.09397}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0048, dual_lr: 0.04765}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1004}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.009338, dual_lr: 0.01444}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.09926}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01405, dual_lr: 0.01444}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.09825}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.009447, dual_lr: 0.1148}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1007}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.01686, dual_lr: 0.05754}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.09682}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.01496, dual_lr: 0.05001}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.09023}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.05247, dual_lr: 0.02997}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.09877}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
