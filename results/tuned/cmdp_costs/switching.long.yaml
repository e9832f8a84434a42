format: 2
solver: {lr: 0.1343, constraint_lr: 0.04403, threshold: 0.0001577}
provenance:
  study: 03d40ce750e3c340
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1343, constraint_lr: 0.04403, threshold: 0.0001577}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: -9.511}
  errors: [null, -8.986, -7.429]
- seed: 1
  solver: {lr: 0.1435, constraint_lr: 0.1295, threshold: 0.0001742}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: -9.646}
  errors: [null, -9.53, -4.721]
- seed: 2
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: -9.237}
  errors: [-6.139, null, -6.769]
- seed: 3
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: -9.319}
  errors: [null, -7.258, null]
- seed: 4
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: -9.488}
  errors: [-7.08, null, null]
- seed: 5
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: -9.472}
  errors: [-5.862, -7.098, null]
- seed: 6
  solver: {lr: 0.0451, constraint_lr: 0.1009, threshold: 9.731e-05}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: -9.331}
  errors: [-7.381, -5.635, null]
- seed: 7
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: -9.445}
  errors: [-5.046, null, null]
- seed: 8
  solver: {lr: 0.04, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: -9.231}
  errors: [null, -6.147, null]
- seed: 9
  solver: {lr: 0.1088, constraint_lr: 0.1406, threshold: 2.144e-05}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: -9.301}
  errors: [null, -6.516, null]
