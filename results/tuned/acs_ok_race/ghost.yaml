format: 2
solver: {lr: 0.09836, lr_decay: 0.2605}
provenance:
  study: e31aeb3b4ff307c0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 3.0]
    lr_decay: [0.001, 0.3]
  held: {}
  trials: 4
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08901, lr_decay: 0.006503}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.3033}
  errors: [0.2616]
- seed: 1
  solver: {lr: 0.7897, lr_decay: 0.00181}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.3535}
  errors: [0.2525]
- seed: 2
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.2838}
  errors: [null]
- seed: 3
  solver: {lr: 0.08933, lr_decay: 0.04341}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.6228}
  errors: [0.2377]
- seed: 4
  solver: {lr: 0.04915, lr_decay: 0.01432}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.3214}
  errors: [0.2627]
- seed: 5
  solver: {lr: 1.083, lr_decay: 0.1138}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.6967}
  errors: [0.2467]
- seed: 6
  solver: {lr: 0.09836, lr_decay: 0.2605}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.7182}
  errors: [0.2413]
- seed: 7
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.6083}
  errors: [null]
- seed: 8
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.2818}
  errors: [null]
- seed: 9
  solver: {lr: 0.2016, lr_decay: 0.002191}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.2818}
  errors: [0.2598]
