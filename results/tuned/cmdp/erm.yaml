format: 2
solver: {lr: 0.5957}
provenance:
  study: 262b313edd22c3f3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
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
  solver: {lr: 0.9271}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: -14.65}
  errors: [-14.85, -9.67, -14.17, -8.755, -14.83, -11.53, -14.77, -8.988, -14.86, -10.39, -14.62]
- seed: 1
  solver: {lr: 0.5957}
  seeds: [2000]
  best_trial: 10
  untuned: {solved: true, error: -16.45}
  errors: [-16.68, -11.86, -16.46, -9.665, -16.65, -10.24, -14.99, -9.468, -16.68, -13.37, -16.6]
- seed: 2
  solver: {lr: 0.2922}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: true, error: -13.93}
  errors: [-14.06, -11.49, -14.06, -8.927, -14.13, -9.64, -13.56, -8.676, -14.06, -12.79, -14.11]
- seed: 3
  solver: {lr: 0.3505}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: -12.68}
  errors: [-12.22, -8.413, -12.82, -9.153, -12.81, -8.606, -12.77, -10.44, -12.64, -8.484, -12.86]
- seed: 4
  solver: {lr: 0.3757}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: -12.51}
  errors: [-11.86, -7.793, -12.65, -8.415, -12.56, -7.954, -12.66, -9.635, -12.39, -7.853, -12.65]
- seed: 5
  solver: {lr: 0.2321}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: -12.64}
  errors: [-7.562, -12.54, -8.844, -12.81, -7.899, -12.8, -10.89, -12.81, -7.488, -11.92, -8.26]
- seed: 6
  solver: {lr: 0.8387}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: -11.1}
  errors: [-7.475, -11.25, -6.285, -11.05, -9.735, -11.26, -6.582, -11.22, -6.908, -11.25, -6.222]
- seed: 7
  solver: {lr: 0.3417}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: true, error: -13.77}
  errors: [-13.97, -9.203, -13.46, -8.156, -13.97, -11.24, -13.92, -8.424, -13.99, -10.01, -13.78]
- seed: 8
  solver: {lr: 0.5919}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: -15.05}
  errors: [-8.976, -14.12, -9.734, -15.23, -9.168, -15.11, -11.4, -15.25, -9.047, -14.86, -10.35]
- seed: 9
  solver: {lr: 0.1856}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: -13.61}
  errors: [-8.652, -13.78, -11.4, -13.81, -8.359, -13.41, -9.459, -13.81, -8.47, -13.66, -10.26]
