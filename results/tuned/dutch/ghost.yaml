format: 2
solver: {proxy: false, lr: 0.3601, lr_decay: 0.00452}
provenance:
  study: 5154b42d03500fd0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.01, 3.0]
    lr_decay: [0.001, 0.3]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.4814}
  errors: [null]
- seed: 1
  solver: {proxy: false, lr: 0.3601, lr_decay: 0.00452}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.527}
  errors: [0.4293]
- seed: 2
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.4798}
  errors: [null]
- seed: 3
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.5239}
  errors: [null]
- seed: 4
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.5267}
  errors: [null]
- seed: 5
  solver: {proxy: false, lr: 1.45, lr_decay: 0.03504}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 0.4898}
  errors: [null]
- seed: 6
  solver: {proxy: false, lr: 0.08257, lr_decay: 0.08031}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.473}
  errors: [null]
- seed: 7
  solver: {proxy: false, lr: 0.003, lr_decay: 0.05}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.527}
  errors: [null]
- seed: 8
  solver: {proxy: false, lr: 0.126, lr_decay: 0.05538}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.4975}
  errors: [0.462]
- seed: 9
  solver: {proxy: true, lr: 0.5659, lr_decay: 0.01325}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.5696}
  errors: [null]
