format: 2
solver: {lr: 0.03033, dual_lr: 0.003465}
provenance:
  study: b74bffcecaad3190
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
  solver: {lr: 0.05272, dual_lr: 2.037}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.2262}
  errors: [null, null, null, null, null, null, null, null, null, 0.05923, null]
- seed: 1
  solver: {lr: 0.03033, dual_lr: 0.003465}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 0.08589}
  errors: [0.01126, null, null, null, 0.0158, null, null, null, 0.01067, null, null]
- seed: 2
  solver: {lr: 0.02711, dual_lr: 0.0008991}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.3511}
  errors: [0.05464, null, null, null, 0.03115, null, null, null, 0.04447, null, null]
- seed: 3
  solver: {lr: 0.02568, dual_lr: 4.372}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.2495}
  errors: [null, null, 0.01304, null, null, null, 0.03161, null, null, null, 0.0239]
- seed: 4
  solver: {lr: 0.1045, dual_lr: 0.0001106}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: false, error: 0.2427}
  errors: [null, 0.0573, null, null, null, 0.03415, null, null, null, 0.05258, null]
- seed: 5
  solver: {lr: 0.04349, dual_lr: 0.001971}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.1228}
  errors: [null, null, 0.02078, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.02329, dual_lr: 9.365}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.1235}
  errors: [null, null, 0.0263, null, null, null, null, null, null, null, 0.05609]
- seed: 7
  solver: {lr: 0.07148, dual_lr: 0.0006957}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3009}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.06517, dual_lr: 1.345}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.7926}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03449, dual_lr: 0.1319}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.07127}
  errors: [0.07235, null, null, 0.05079, 0.02521, null, null, null, null, null, null]
