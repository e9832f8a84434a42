format: 2
solver: {lr: 0.09072, lr_decay: 0.001665}
provenance:
  study: d72f68e7d71ff644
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
  solver: {lr: 0.2259, lr_decay: 0.03046}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.5895}
  errors: [null]
- seed: 1
  solver: {lr: 0.04768, lr_decay: 0.01831}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: 0.5918}
  errors: [null]
- seed: 2
  solver: {lr: 0.2764, lr_decay: 0.06649}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: false, error: 0.5934}
  errors: [null]
- seed: 3
  solver: {lr: 0.2817, lr_decay: 0.001675}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: false, error: 0.5924}
  errors: [null]
- seed: 4
  solver: {lr: 0.03329, lr_decay: 0.03153}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.5885}
  errors: [null]
- seed: 5
  solver: {lr: 0.07522, lr_decay: 0.04099}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.5901}
  errors: [null]
- seed: 6
  solver: {lr: 0.09072, lr_decay: 0.001665}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.5907}
  errors: [null]
- seed: 7
  solver: {lr: 0.04696, lr_decay: 0.04211}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.5977}
  errors: [null]
- seed: 8
  solver: {lr: 0.05193, lr_decay: 0.06943}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.5907}
  errors: [null]
- seed: 9
  solver: {lr: 0.05907, lr_decay: 0.1119}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.593}
  errors: [null]
