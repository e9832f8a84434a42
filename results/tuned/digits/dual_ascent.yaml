format: 2
solver: {lr: 0.07854, dual_lr: 18.36}
provenance:
  study: 53748545218c8665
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
  solver: {lr: 0.1179, dual_lr: 0.5067}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.0195}
  errors: [null, 0.02228, null, null, null, 0.03064, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1167, dual_lr: 18.25}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.02228}
  errors: [null, null, 0.03064, null, null, null, null, null, null, null, 0.03064]
- seed: 2
  solver: {lr: 0.1519, dual_lr: 0.01801}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.02507}
  errors: [null, 0.02507, null, null, null, 0.03064, null, 0.02228, null, null, 0.03343]
- seed: 3
  solver: {lr: 0.05707, dual_lr: 0.8695}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, 0.03064, null, null, null, 0.02786, null, null, null]
- seed: 4
  solver: {lr: 0.07854, dual_lr: 18.36}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.01671}
  errors: [null, 0.03064, null, 0.02228, null, null, null, null, null, 0.02507, null]
- seed: 5
  solver: {lr: 0.168, dual_lr: 4.031}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.02507}
  errors: [null, 0.03621, 0.02507, null, 0.04735, null, null, null, null, null, 0.0195]
- seed: 6
  solver: {lr: 0.1286, dual_lr: 0.05533}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.0195}
  errors: [null, null, 0.03343, null, null, 0.039, null, null, 0.0195, null, 0.03621]
- seed: 7
  solver: {lr: 0.175, dual_lr: 23.53}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.01671}
  errors: [0.02507, null, null, 0.03343, 0.03064, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.102, dual_lr: 0.06673}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, 0.0195, null, null, 0.03621, 0.03343, null, 0.02786]
- seed: 9
  solver: {lr: 0.1861, dual_lr: 0.02378}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: false, error: 0.02228}
  errors: [0.02228, null, 0.03343, null, null, null, 0.02507, null, null, null, null]
