format: 2
solver: {lr: 0.104, constraint_lr: 0.07017, threshold: 6.064e-05}
provenance:
  study: 8e22cdc48d8832cc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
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
  solver: {lr: 0.07525, constraint_lr: 0.04127, threshold: 0.04036}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 13.54}
  errors: [null, 23.26, 20.39, 61.1, null, 22.74, 10.33, 50.11, 43.11, 37.41, null]
- seed: 1
  solver: {lr: 0.03013, constraint_lr: 0.06659, threshold: 0.001545}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 13.38}
  errors: [null, 28.4, null, 62.28, 26.83, 14.44, null, 52.13, null, 22.87, 30.29]
- seed: 2
  solver: {lr: 0.04123, constraint_lr: 0.03712, threshold: 1.996e-05}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 12.56}
  errors: [60.43, null, 21.56, 27.94, 45.57, 47.66, 12.98, null, 62.42, 28.77, 31.19]
- seed: 3
  solver: {lr: 0.02932, constraint_lr: 0.01989, threshold: 0.0001205}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 13.87}
  errors: [61.68, 20.52, 25.62, 33.86, 44.84, null, 15.72, null, 64.11, 18.99, 29.85]
- seed: 4
  solver: {lr: 0.1352, constraint_lr: 0.1369, threshold: 0.003179}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: true, error: 13.12}
  errors: [22.46, 48.89, 62.66, null, 68.09, null, 48.48, null, 33.54, 9.692, 64.66]
- seed: 5
  solver: {lr: 0.02686, constraint_lr: 0.0274, threshold: 0.0001473}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 12.6}
  errors: [19.01, null, 56.98, null, 32.37, null, 63.82, 275.2, null, null, 46.91]
- seed: 6
  solver: {lr: 0.1022, constraint_lr: 0.1031, threshold: 0.001152}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: 15.12}
  errors: [54.73, null, 17.01, null, 63.17, 11.72, 28.92, null, 43.47, 15.55, null]
- seed: 7
  solver: {lr: 0.104, constraint_lr: 0.07017, threshold: 6.064e-05}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 14.03}
  errors: [62.27, null, 29.79, 13.43, 55.4, null, 15.74, null, 60.24, 10.11, 18.95]
- seed: 8
  solver: {lr: 0.04469, constraint_lr: 0.0256, threshold: 6.069e-05}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 12.95}
  errors: [25.02, null, 61.66, null, null, 24.65, 45.11, null, 29.59, 21.58, 63.93]
- seed: 9
  solver: {lr: 0.02729, constraint_lr: 0.04312, threshold: 1.948e-05}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 12.8}
  errors: [66.23, 12.86, 32.92, 81.28, 58.61, null, 32.47, null, 63.93, null, 19.81]
