format: 2
solver: {lr: 1.688, damping: 0.0912}
provenance:
  study: b9b57618402ba93d
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 3069.0, damping: 61.77}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 1.268}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 1.661, damping: 1.317}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 1.021}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 5.293, damping: 1.948e-05}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 1.026}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.5774, damping: 0.5787}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 1.108}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 3.434, damping: 0.0002646}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 1.091}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 1.94, damping: 0.02066}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 1.082}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 1.688, damping: 0.0912}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 1.017}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 1.455, damping: 0.06322}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 1.008}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 5.775, damping: 1.734e-06}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: false, error: 1.215}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 2.164, damping: 1.217}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 1.041}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
