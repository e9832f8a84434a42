format: 2
solver: {lr: 0.08062, dual_lr: 0.01651, rho: 0.0215}
provenance:
  study: 117c826b8adc980f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08062, dual_lr: 0.01651, rho: 0.0215}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 14.63}
  errors: [14.7, null, 15.08, 14.6, 15.46, 14.75, 17.61, null, 14.82, 18.31, 15.04]
- seed: 1
  solver: {lr: 0.06125, dual_lr: 0.02204, rho: 0.07387}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 14.94}
  errors: [15.38, 14.56, 15.11, 14.97, 15.05, null, 14.42, 16.61, null, 14.43, 14.58]
- seed: 2
  solver: {lr: 0.00635, dual_lr: 0.02971, rho: 0.002793}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 14.64}
  errors: [17.41, 14.87, 14.73, null, 15.02, 14.81, null, 14.99, 16.33, null, 15.82]
- seed: 3
  solver: {lr: 0.04897, dual_lr: 0.6146, rho: 0.2856}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 14.65}
  errors: [14.66, 17.24, 14.72, 15.28, null, 14.71, 14.99, null, 16.16, 16.48, null]
- seed: 4
  solver: {lr: 0.01565, dual_lr: 0.007002, rho: 0.4873}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 14.27}
  errors: [null, 14.8, 16.83, null, 14.77, 14.66, 15.26, 16.34, 14.78, null, 15.49]
- seed: 5
  solver: {lr: 0.04342, dual_lr: 0.07074, rho: 0.7491}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 14.62}
  errors: [15.5, 14.71, 16.75, 14.53, 14.72, 15.07, 16.97, 14.47, null, null, 16.83]
- seed: 6
  solver: {lr: 0.04308, dual_lr: 0.0685, rho: 0.5161}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 14.79}
  errors: [16.14, 17.16, null, 14.7, null, 15.07, 15.34, null, 14.5, 16.27, 18.0]
- seed: 7
  solver: {lr: 0.07445, dual_lr: 0.0241, rho: 0.03981}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 14.62}
  errors: [14.77, 15.13, 17.6, 14.85, 14.72, null, 14.89, 15.76, 14.76, 15.07, 15.18]
- seed: 8
  solver: {lr: 0.009234, dual_lr: 0.01273, rho: 0.2061}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: true, error: 14.5}
  errors: [15.14, null, 15.2, 14.94, 15.81, 14.86, 16.84, null, 14.83, null, 15.31]
- seed: 9
  solver: {lr: 0.03225, dual_lr: 0.01461, rho: 0.139}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 14.51}
  errors: [15.28, 16.7, null, 15.1, 14.77, 15.93, 16.84, 14.76, null, 17.08, 15.06]
