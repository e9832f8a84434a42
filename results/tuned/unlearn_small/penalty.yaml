format: 2
solver: {lr: 0.0777, weight: 34.88}
provenance:
  study: d70a7aea158fca0a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.02, 20000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1412, weight: 36.05}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 21.39}
  errors: [58.22, 10.26, 21.45, null, 62.57, null, 38.93, 31.04, 51.15, null, 15.59]
- seed: 1
  solver: {lr: 0.1036, weight: 26.1}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 21.49}
  errors: [13.78, null, 37.82, 20.37, 16.69, null, 58.66, 9.921, 24.09, 13.81, 50.96]
- seed: 2
  solver: {lr: 0.0777, weight: 34.88}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 20.39}
  errors: [23.25, 9.486, 60.91, 10.52, null, null, 47.82, null, 33.75, 30.1, 62.62]
- seed: 3
  solver: {lr: 0.315, weight: 26.12}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 20.09}
  errors: [11.43, 31.67, null, 64.29, null, 16.46, 13.55, 57.03, 12.34, 22.01, null]
- seed: 4
  solver: {lr: 0.09084, weight: 27.25}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 19.51}
  errors: [23.68, null, 52.44, 9.763, 24.35, 33.36, 63.51, null, 16.18, null, 38.85]
- seed: 5
  solver: {lr: 0.03447, weight: 20.31}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 19.45}
  errors: [19.18, null, 60.39, 9.554, null, 23.45, 41.6, null, 27.42, 10.36, 63.23]
- seed: 6
  solver: {lr: 0.03807, weight: 70.4}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 20.24}
  errors: [null, 63.65, 9.679, 34.16, null, 57.38, null, 33.97, 15.9, 61.8, null]
- seed: 7
  solver: {lr: 0.772, weight: 49.63}
  seeds: [8000]
  best_trial: 12
  untuned: {solved: false, error: 20.1}
  errors: [20.65, 55.03, null, 17.05, null, 62.2, 25.86, 29.04, null, 44.41, 8.733]
- seed: 8
  solver: {lr: 0.0193, weight: 57.95}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 19.34}
  errors: [11.53, 63.58, null, 26.08, null, 54.12, 45.81, 25.43, 10.13, 60.78, null]
- seed: 9
  solver: {lr: 0.06936, weight: 27.78}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 19.01}
  errors: [30.0, 63.28, 10.53, 22.75, null, 44.91, 13.94, null, null, 65.94, null]
