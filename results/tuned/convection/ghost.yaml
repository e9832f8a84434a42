format: 2
solver: {lr: 2.516, lr_decay: 0.1299}
provenance:
  study: 3879f2f8a281df04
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
  solver: {lr: 2.011, lr_decay: 0.07536}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 1.404}
  errors: [null]
- seed: 1
  solver: {lr: 0.8323, lr_decay: 0.004789}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 1.027}
  errors: [null]
- seed: 2
  solver: {lr: 0.4237, lr_decay: 0.002063}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: false, error: 1.101}
  errors: [null]
- seed: 3
  solver: {lr: 0.07922, lr_decay: 0.06755}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 1.221}
  errors: [null]
- seed: 4
  solver: {lr: 0.05031, lr_decay: 0.02446}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 1.048}
  errors: [null]
- seed: 5
  solver: {lr: 2.777, lr_decay: 0.01007}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 1.196}
  errors: [null]
- seed: 6
  solver: {lr: 1.987, lr_decay: 0.003365}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 1.016}
  errors: [null]
- seed: 7
  solver: {lr: 0.4075, lr_decay: 0.07098}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 1.06}
  errors: [null]
- seed: 8
  solver: {lr: 0.05703, lr_decay: 0.2591}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 1.287}
  errors: [null]
- seed: 9
  solver: {lr: 2.516, lr_decay: 0.1299}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 1.05}
  errors: [null]
