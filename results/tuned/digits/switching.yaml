format: 2
solver: {lr: 0.002086, constraint_lr: 0.008591, threshold: 2.029e-06}
provenance:
  study: cd893e47c731dc10
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.06818, constraint_lr: 0.009207, threshold: 3.849e-06}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.3203}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.05532, constraint_lr: 0.008834, threshold: 5.67e-05}
  seeds: [2000]
  best_trial: 2
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.3586, constraint_lr: 0.007461, threshold: 1.288e-06}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.8106}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.0117, constraint_lr: 0.009892, threshold: 0.0008509}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.002086, constraint_lr: 0.008591, threshold: 2.029e-06}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.004093, constraint_lr: 0.007678, threshold: 0.2122}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0005835, constraint_lr: 0.01459, threshold: 0.0002571}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.7187}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.6088, constraint_lr: 0.01228, threshold: 0.5915}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.008752, constraint_lr: 0.007995, threshold: 0.02272}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.01212, constraint_lr: 0.01374, threshold: 0.0001036}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.8997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
