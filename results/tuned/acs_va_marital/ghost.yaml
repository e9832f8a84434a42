format: 2
solver: {lr: 0.3694, lr_decay: 0.01279}
provenance:
  study: 16d79008a8343956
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
  solver: {lr: 0.5818, lr_decay: 0.05176}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.4756}
  errors: [0.3249]
- seed: 1
  solver: {lr: 0.3137, lr_decay: 0.03758}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: false, error: 0.4657}
  errors: [0.2782]
- seed: 2
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.4359}
  errors: [0.3963]
- seed: 3
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.5524}
  errors: [null]
- seed: 4
  solver: {lr: 0.1769, lr_decay: 0.002476}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.49}
  errors: [0.378]
- seed: 5
  solver: {lr: 0.3082, lr_decay: 0.06941}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.5248}
  errors: [0.2439]
- seed: 6
  solver: {lr: 0.07338, lr_decay: 0.00508}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.5524}
  errors: [0.2748]
- seed: 7
  solver: {lr: 0.003, lr_decay: 0.05}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.5889}
  errors: [null]
- seed: 8
  solver: {lr: 0.3694, lr_decay: 0.01279}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.4462}
  errors: [0.4106]
- seed: 9
  solver: {lr: 0.2383, lr_decay: 0.008049}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: 0.4462}
  errors: [0.2536]
