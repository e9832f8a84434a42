format: 2
solver: {lr: 0.3297, constraint_lr: 0.05494, threshold: 1.313e-05}
provenance:
  study: 51256805cb7b4e81
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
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
  solver: {lr: 0.02276, constraint_lr: 0.4579, threshold: 0.001395}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.3247}
  errors: [0.8798, 285400.0, null, null, 61.67, null, null, 8.254, null, 0.3556, null]
- seed: 1
  solver: {lr: 0.3297, constraint_lr: 0.05494, threshold: 1.313e-05}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: 0.3246}
  errors: [207.0, null, 0.3227, 7.762, null, null, 191700.0, null, null, 1387.0, null]
- seed: 2
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.3244}
  errors: [null, null, 4.895, 0.4847, null, 248400.0, 0.8465, null, 1388.0, null, null]
- seed: 3
  solver: {lr: 0.1026, constraint_lr: 0.04252, threshold: 0.001175}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.3232}
  errors: [null, 0.3875, 237500.0, null, 0.8612, 1589.0, null, null, null, null, 0.3468]
- seed: 4
  solver: {lr: 0.02133, constraint_lr: 0.04304, threshold: 0.0002219}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: true, error: 0.3252}
  errors: [1.671, 158900.0, null, null, 35070.0, null, 0.3853, 17.12, null, 0.8113, 180600.0]
- seed: 5
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.3217}
  errors: [829.6, null, null, 13.7, null, null, 82610.0, 0.9069, null, 433.1, 0.3384]
- seed: 6
  solver: {lr: 0.1604, constraint_lr: 0.4468, threshold: 0.0001029}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 0.3238}
  errors: [null, 0.3636, 90280.0, null, null, 7.305, null, null, 126.5, null, null]
- seed: 7
  solver: {lr: 0.03, constraint_lr: 0.05, threshold: 0.0001}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.3248}
  errors: [18.78, null, null, 2797.0, 0.5722, null, null, 3.569, null, 27.25, null]
- seed: 8
  solver: {lr: 0.01524, constraint_lr: 0.5233, threshold: 0.0005105}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: true, error: 0.3244}
  errors: [null, 29800.0, null, null, 38800.0, 0.5697, null, 49.93, 0.424, null, 80850.0]
- seed: 9
  solver: {lr: 0.05586, constraint_lr: 0.4404, threshold: 0.0007017}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.3221}
  errors: [6149.0, 0.386, null, 11.36, null, null, 496.4, 0.3254, null, 1925000.0, 4.084]
