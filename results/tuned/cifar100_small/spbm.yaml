format: 2
solver: {lr: 0.03064, gamma: 0.3632, kappa: 0.8342, min_multiplier: 0.425}
provenance:
  study: 0076fbabeec68469
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03064, gamma: 0.3632, kappa: 0.8342, min_multiplier: 0.425}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.597}
  errors: [null, 0.631, null, 0.71, null, null, null, 0.674, null, 0.688, null]
- seed: 1
  solver: {lr: 0.02278, gamma: 0.581, kappa: 0.9215, min_multiplier: 4.461}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 0.6}
  errors: [null, 0.686, null, null, null, null, null, 0.664, null, null, null]
- seed: 2
  solver: {lr: 0.01674, gamma: 0.9874, kappa: 0.8232, min_multiplier: 0.1632}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.569}
  errors: [0.655, null, 0.703, null, 0.62, null, null, null, 0.681, null, null]
- seed: 3
  solver: {lr: 0.01643, gamma: 0.5102, kappa: 0.9978, min_multiplier: 1.821e-05}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.597}
  errors: [null, null, 0.703, null, 0.586, null, 0.705, null, null, null, 0.684]
- seed: 4
  solver: {lr: 0.02348, gamma: 0.7114, kappa: 0.8831, min_multiplier: 0.004144}
  seeds: [5000]
  best_trial: 4
  untuned: {solved: false, error: 0.552}
  errors: [0.68, null, 0.563, null, 0.684, null, 0.643, null, 0.672, null, 0.59]
- seed: 5
  solver: {lr: 0.01859, gamma: 0.3695, kappa: 0.9119, min_multiplier: 0.01284}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.595}
  errors: [null, null, null, 0.627, null, 0.667, null, 0.607, null, 0.672, null]
- seed: 6
  solver: {lr: 0.01936, gamma: 0.7782, kappa: 0.8646, min_multiplier: 0.3195}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.6}
  errors: [0.705, null, 0.63, null, 0.636, null, null, null, 0.681, null, 0.653]
- seed: 7
  solver: {lr: 0.01686, gamma: 0.6009, kappa: 0.9188, min_multiplier: 0.03502}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 0.593}
  errors: [null, null, 0.609, null, 0.702, null, 0.703, null, 0.691, null, 0.604]
- seed: 8
  solver: {lr: 0.0759, gamma: 0.2577, kappa: 0.9645, min_multiplier: 10.52}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.601}
  errors: [null, 0.73, null, null, null, 0.703, null, 0.678, null, 0.676, null]
- seed: 9
  solver: {lr: 0.01816, gamma: 0.4206, kappa: 0.8094, min_multiplier: 0.5066}
  seeds: [10000]
  best_trial: 11
  untuned: {solved: false, error: 0.588}
  errors: [null, 0.626, null, 0.681, null, 0.664, null, 0.714, null, 0.596, null]
