format: 2
solver: {lr: 0.03396, dual_lr: 2.096}
provenance:
  study: e5afd627fd952a01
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
  solver: {lr: 0.02398, dual_lr: 15.99}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02498, dual_lr: 4.327}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.08357}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03341, dual_lr: 2.702}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.05836, dual_lr: 0.522}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.06677, dual_lr: 8.465}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.04735}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0783, dual_lr: 2.789}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.07521}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05052, dual_lr: 8.286}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05025, dual_lr: 21.94}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.04178}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1086, dual_lr: 2.209}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.039}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03396, dual_lr: 2.096}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.04457}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
