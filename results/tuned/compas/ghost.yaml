format: 2
solver: {lr: 1.172, lr_decay: 0.01498}
provenance:
  study: a6062956ca55583d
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
  solver: {lr: 0.01203, lr_decay: 0.006199}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: true, error: 0.4494}
  errors: [0.4249]
- seed: 1
  solver: {lr: 0.03, lr_decay: 0.05}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.4453}
  errors: [0.4212]
- seed: 2
  solver: {lr: 2.115, lr_decay: 0.00562}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.4478}
  errors: [0.3693]
- seed: 3
  solver: {lr: 0.01865, lr_decay: 0.03107}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: true, error: 0.4526}
  errors: [0.439]
- seed: 4
  solver: {lr: 0.01594, lr_decay: 0.115}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: true, error: 0.4364}
  errors: [0.4212]
- seed: 5
  solver: {lr: 1.172, lr_decay: 0.01498}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: false, error: 0.4073}
  errors: [0.3591]
- seed: 6
  solver: {lr: 0.2343, lr_decay: 0.07302}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: true, error: 0.4413}
  errors: [0.3985]
- seed: 7
  solver: {lr: 0.01778, lr_decay: 0.08005}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.4332}
  errors: [0.4195]
- seed: 8
  solver: {lr: 0.04042, lr_decay: 0.0977}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.451}
  errors: [0.4282]
- seed: 9
  solver: {lr: 1.215, lr_decay: 0.01016}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 0.4518}
  errors: [0.4228]
