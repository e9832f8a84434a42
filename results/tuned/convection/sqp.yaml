format: 2
solver: {lr: 3.063, damping: 0.6801}
provenance:
  study: fd527a6be25afbc3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 300.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1917, damping: 1.924}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 1.268}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 3.063, damping: 0.6801}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 1.021}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 3.583, damping: 0.07904}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 1.026}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 3.197, damping: 1.511}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 1.108}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 2.053, damping: 0.2646}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 1.091}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 6.494, damping: 1.52e-05}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 1.082}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 2.104, damping: 0.4233}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 1.017}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 2.16, damping: 0.02935}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 1.008}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 5.258, damping: 2.103e-07}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 1.215}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 1.153, damping: 0.3564}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 1.041}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
