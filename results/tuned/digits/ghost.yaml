format: 2
solver: {lr: 0.2969, lr_decay: 0.001416}
provenance:
  study: 0623149656b50cd7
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
  solver: {lr: 0.3418, lr_decay: 0.001834}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.415}
  errors: [null]
- seed: 1
  solver: {lr: 0.1005, lr_decay: 0.002236}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.3175}
  errors: [null]
- seed: 2
  solver: {lr: 0.5199, lr_decay: 0.008868}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.3955}
  errors: [null]
- seed: 3
  solver: {lr: 0.2969, lr_decay: 0.001416}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.273}
  errors: [null]
- seed: 4
  solver: {lr: 0.089, lr_decay: 0.01841}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.4568}
  errors: [null]
- seed: 5
  solver: {lr: 0.144, lr_decay: 0.001885}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.2953}
  errors: [null]
- seed: 6
  solver: {lr: 0.2253, lr_decay: 0.01923}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.3092}
  errors: [null]
- seed: 7
  solver: {lr: 0.05872, lr_decay: 0.08693}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.3148}
  errors: [null]
- seed: 8
  solver: {lr: 0.2634, lr_decay: 0.1197}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.2925}
  errors: [null]
- seed: 9
  solver: {lr: 0.07584, lr_decay: 0.001789}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.312}
  errors: [null]
