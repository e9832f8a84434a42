format: 2
solver: {lr: 0.1175, lr_decay: 0.001806}
provenance:
  study: 089728b5995daeaf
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
  solver: {lr: 0.1175, lr_decay: 0.001806}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.8968}
  errors: [null]
- seed: 1
  solver: {lr: 0.2396, lr_decay: 0.001259}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.8948}
  errors: [null]
- seed: 2
  solver: {lr: 0.01806, lr_decay: 0.02798}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.9003}
  errors: [null]
- seed: 3
  solver: {lr: 0.05, lr_decay: 0.05}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.95}
  errors: [null]
- seed: 4
  solver: {lr: 0.05, lr_decay: 0.05}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.8619}
  errors: [null]
- seed: 5
  solver: {lr: 0.09189, lr_decay: 0.05096}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.8505}
  errors: [null]
- seed: 6
  solver: {lr: 0.02703, lr_decay: 0.001429}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.8863}
  errors: [null]
- seed: 7
  solver: {lr: 0.06538, lr_decay: 0.0436}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: 0.8671}
  errors: [null]
- seed: 8
  solver: {lr: 0.05, lr_decay: 0.05}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.8427}
  errors: [null]
- seed: 9
  solver: {lr: 0.1209, lr_decay: 0.07708}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.8631}
  errors: [null]
