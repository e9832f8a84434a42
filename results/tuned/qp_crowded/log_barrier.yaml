format: 2
solver: {lr: 0.1881, steepness: 3.6, max_steepness: 1390.0}
provenance:
  study: 7a7616d809137b8e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1931, steepness: 3.911, max_steepness: 1320.0}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: true, error: 0.2523}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.06531]
- seed: 1
  solver: {lr: 0.1881, steepness: 3.6, max_steepness: 1390.0}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.2809}
  errors: [0.2275, 0.1682, 0.3532, null, 0.9209, null, null, null, null, null, 0.9019]
- seed: 2
  solver: {lr: 0.4781, steepness: 3.644, max_steepness: 32.11}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.3041}
  errors: [null, null, 2.963, null, null, null, 0.1294, null, null, null, null]
- seed: 3
  solver: {lr: 0.07932, steepness: 2.896, max_steepness: 12.67}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3086}
  errors: [null, null, 0.1262, null, null, null, null, null, null, null, 0.9853]
- seed: 4
  solver: {lr: 0.05778, steepness: 2.239, max_steepness: 947.2}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.303}
  errors: [null, null, 0.1189, null, 0.6704, null, 0.2182, null, 0.1603, null, null]
- seed: 5
  solver: {lr: 0.1329, steepness: 2.809, max_steepness: 305.9}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.3115}
  errors: [null, 0.1814, null, null, null, null, null, 0.9439, null, 0.1799, null]
- seed: 6
  solver: {lr: 0.3721, steepness: 2.327, max_steepness: 53.18}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.2778}
  errors: [null, 0.442, null, null, null, 0.09399, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03416, steepness: 1.692, max_steepness: 50.23}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.2854}
  errors: [null, null, 0.814, null, 0.1528, null, null, null, 0.9124, null, null]
- seed: 8
  solver: {lr: 0.05535, steepness: 2.087, max_steepness: 19.29}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.3391}
  errors: [null, null, null, null, 0.7214, null, null, null, 0.1153, null, 0.5381]
- seed: 9
  solver: {lr: 0.0229, steepness: 2.72, max_steepness: 1991.0}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.3197}
  errors: [null, null, null, 0.1586, null, 0.7879, null, null, null, 0.09467, null]
