format: 2
solver: {lr: 0.2099}
provenance:
  study: ed49aafb9e6ba8c4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2099}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 10.04}
  errors: [7.658, 24.06, 7.861, 61.25, 7.78, 11.42, 7.704, 50.85, 7.659, 38.51, 8.477]
- seed: 1
  solver: {lr: 0.05689}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 10.04}
  errors: [7.814, 28.99, 8.195, 62.7, 7.859, 12.82, 7.798, 54.38, 7.844, 18.76, 8.002]
- seed: 2
  solver: {lr: 0.1297}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 9.668}
  errors: [47.62, 7.806, 9.955, 7.91, 60.86, 7.999, 21.11, 7.784, 56.73, 7.845, 14.06]
- seed: 3
  solver: {lr: 0.0945}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 10.54}
  errors: [14.85, 7.567, 57.82, 7.499, 33.4, 7.495, 64.44, 7.975, 10.28, 7.845, 47.91]
- seed: 4
  solver: {lr: 0.04298}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 10.11}
  errors: [63.29, 7.816, 23.25, 7.701, 51.4, 7.655, 11.49, 7.811, 64.95, 8.493, 37.36]
- seed: 5
  solver: {lr: 0.1036}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 9.669}
  errors: [58.9, 7.792, 16.15, 7.783, 36.91, 7.661, 8.474, 8.73, 62.59, 7.891, 23.95]
- seed: 6
  solver: {lr: 0.05429}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 11.72}
  errors: [7.825, 19.22, 7.846, 60.82, 8.479, 10.95, 7.804, 44.08, 7.813, 29.58, 8.116]
- seed: 7
  solver: {lr: 0.08914}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 10.72}
  errors: [7.288, 9.536, 7.147, 45.15, 7.179, 18.2, 7.369, 60.25, 7.166, 13.09, 7.16]
- seed: 8
  solver: {lr: 0.1189}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 8.941}
  errors: [7.993, 46.3, 9.1, 9.072, 8.001, 61.95, 7.998, 18.64, 8.008, 56.82, 8.024]
- seed: 9
  solver: {lr: 0.08825}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 10.19}
  errors: [51.05, 7.509, 11.15, 7.814, 64.75, 7.662, 22.7, 7.433, 60.52, 7.573, 14.95]
