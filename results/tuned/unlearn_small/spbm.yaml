format: 2
solver: {lr: 0.2181, gamma: 0.6513, kappa: 0.992, min_multiplier: 0.003323}
provenance:
  study: 854d4580c05cd56c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 797f99c085050c5e, problem: 13ea8ea5703a30be}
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
  solver: {lr: 0.04866, gamma: 0.6359, kappa: 0.9076, min_multiplier: 0.09671}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 21.49}
  errors: [25.66, 9.13, 61.5, 9.272, 25.32, 12.26, 52.17, 9.048, 22.49, 10.6, 58.69]
- seed: 1
  solver: {lr: 0.04485, gamma: 0.6054, kappa: 0.8003, min_multiplier: 15.86}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: false, error: 21.57}
  errors: [9.231, 48.91, 9.116, 11.84, 9.541, 61.6, 9.4, 22.63, 9.099, 57.59, 9.035]
- seed: 2
  solver: {lr: 0.2282, gamma: 0.9258, kappa: 0.8387, min_multiplier: 5.715}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 20.46}
  errors: [9.59, 56.79, 9.266, 14.76, 9.81, 62.61, 9.239, 33.75, 9.542, 47.77, 9.369]
- seed: 3
  solver: {lr: 0.09159, gamma: 0.2735, kappa: 0.9476, min_multiplier: 0.06204}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 20.11}
  errors: [9.978, 64.63, 9.193, 35.83, 9.253, 58.82, 9.182, 16.44, null, 62.88, 9.268]
- seed: 4
  solver: {lr: 0.08357, gamma: 0.2129, kappa: 0.9875, min_multiplier: 0.001467}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 19.5}
  errors: [12.64, 10.47, 11.53, 41.04, 9.258, 22.54, 9.428, 60.74, 9.417, 14.48, 9.215]
- seed: 5
  solver: {lr: 0.1157, gamma: 0.7337, kappa: 0.8371, min_multiplier: 2.756}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 19.45}
  errors: [9.328, 50.83, null, 12.28, 9.568, 62.64, 9.393, 24.12, 9.288, 37.18, 9.697]
- seed: 6
  solver: {lr: 0.1215, gamma: 0.9206, kappa: 0.8857, min_multiplier: 7.283}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 20.17}
  errors: [9.156, 48.99, 9.334, 14.01, 9.596, 62.03, 9.224, 22.54, 9.329, 57.94, 11.54]
- seed: 7
  solver: {lr: 0.2181, gamma: 0.6513, kappa: 0.992, min_multiplier: 0.003323}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 20.12}
  errors: [61.19, 8.812, 21.45, 8.449, 49.78, 8.553, 14.85, 8.524, 62.67, 9.412, 35.57]
- seed: 8
  solver: {lr: 0.1381, gamma: 0.7627, kappa: 0.9072, min_multiplier: 1.871}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 19.58}
  errors: [22.69, 9.506, 63.06, 9.613, 12.91, 10.53, 51.38, null, 37.85, 12.43, 64.5]
- seed: 9
  solver: {lr: 0.2389, gamma: 0.9612, kappa: 0.9154, min_multiplier: 9.033}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 19.41}
  errors: [20.02, 9.51, 64.01, 9.927, 11.57, 9.556, 47.7, 9.796, 33.51, 9.464, 66.26]
