format: 2
solver: {lr: 0.03233, dual_lr: 1.793}
provenance:
  study: a9abe84eb0cd0c9f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04153, dual_lr: 1.07}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.111, dual_lr: 1.674}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.02022, dual_lr: 0.9522}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1784, dual_lr: 1.243}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05527, dual_lr: 1.173}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02494, dual_lr: 1.294}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1172, dual_lr: 0.8102}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03233, dual_lr: 1.793}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.04955, dual_lr: 0.2427}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.04768, dual_lr: 1.332}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
