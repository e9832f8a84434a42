format: 2
solver: {lr: 0.1747, weight: 33.27}
provenance:
  study: d59ed63089ff790b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: ['the upper end of weight, 200']
studies:
- seed: 0
  solver: {lr: 0.1747, weight: 33.27}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 21.39}
  errors: [58.22, null, 21.45, null, 62.57, null, 38.93, 9.025, 51.15, null, 23.81]
- seed: 1
  solver: {lr: 0.003433, weight: 0.6112}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 21.49}
  errors: [null, null, 37.82, 9.251, 21.86, null, 58.66, null, 24.09, null, 50.96]
- seed: 2
  solver: {lr: 0.3265, weight: 39.72}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 20.39}
  errors: [21.47, null, 60.91, null, null, null, 47.82, null, 33.75, 9.665, 62.62]
- seed: 3
  solver: {lr: 0.0517, weight: 28.22}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 20.09}
  errors: [null, 31.67, null, 64.29, null, 31.09, 9.008, 57.03, null, 21.29, null]
- seed: 4
  solver: {lr: 0.1675, weight: 33.9}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 19.51}
  errors: [23.68, null, 52.44, null, 24.35, 9.75, 63.51, null, 10.89, null, 38.85]
- seed: 5
  solver: {lr: 0.3109, weight: 30.12}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 19.45}
  errors: [23.93, null, 60.39, null, null, 10.22, 41.6, null, 27.42, null, 63.23]
- seed: 6
  solver: {lr: 0.008577, weight: 0.06721}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 20.24}
  errors: [null, 63.65, null, 34.16, null, 57.38, null, 33.97, null, 61.8, null]
- seed: 7
  solver: {lr: 0.04837, weight: 31.12}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 20.1}
  errors: [9.281, 55.03, null, 28.71, null, 62.2, 8.683, 29.04, null, 44.41, null]
- seed: 8
  solver: {lr: 0.1988, weight: 35.94}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 19.34}
  errors: [null, 63.58, null, 26.08, null, 54.12, 10.3, 25.43, null, 60.78, null]
- seed: 9
  solver: {lr: 0.111, weight: 32.28}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 19.01}
  errors: [10.56, 63.28, null, 18.8, null, 44.91, null, null, null, 65.94, null]
