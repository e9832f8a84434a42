format: 2
solver: {lr: 0.1653}
provenance:
  study: c44ae21a916ce458
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.2521}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: -15.92}
  errors: [-15.28, -10.11, -16.16, -11.01, -16.02, -10.34, -16.13, -12.85, -15.82, -10.19, -16.11]
- seed: 1
  solver: {lr: 0.4554}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: true, error: -15.45}
  errors: [-10.73, -15.68, -8.668, -15.45, -13.89, -15.62, -9.191, -15.65, -9.752, -15.67, -8.557]
- seed: 2
  solver: {lr: 0.7329}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: -17.51}
  errors: [-16.96, -10.87, -17.75, -12.04, -17.69, -11.18, -17.65, -14.25, -17.49, -10.99, -17.79]
- seed: 3
  solver: {lr: 0.1653}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: -19.41}
  errors: [-19.56, -15.54, -19.55, -12.3, -19.68, -13.21, -18.72, -11.98, -19.65, -17.27, -19.67]
- seed: 4
  solver: {lr: 0.5524}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: true, error: -20.0}
  errors: [-20.3, -13.22, -19.18, -11.86, -20.31, -15.87, -20.17, -12.21, -20.32, -14.28, -19.89]
- seed: 5
  solver: {lr: 0.2114}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: -13.78}
  errors: [-13.89, -9.805, -13.82, -11.75, -13.5, -9.597, -13.94, -10.36, -13.8, -9.674, -13.93]
- seed: 6
  solver: {lr: 0.3035}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: true, error: -14.12}
  errors: [-9.401, -14.29, -12.53, -14.29, -9.059, -14.03, -10.39, -14.31, -9.186, -14.22, -11.36]
- seed: 7
  solver: {lr: 0.6101}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: -16.59}
  errors: [-16.81, -13.41, -16.74, -10.04, -16.8, -10.99, -16.21, -9.716, -16.81, -11.96, -16.62]
- seed: 8
  solver: {lr: 0.6557}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: -15.7}
  errors: [-9.297, -14.9, -10.09, -15.89, -9.5, -15.76, -11.8, -15.91, -9.372, -15.54, -10.74]
- seed: 9
  solver: {lr: 0.4566}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: -15.59}
  errors: [-9.898, -15.85, -9.134, -14.37, -11.44, -15.71, -9.332, -15.62, -10.49, -15.87, -9.207]
