format: 2
solver: {lr: 0.01537, dual_lr: 0.0396, rho: 0.1329}
provenance:
  study: 254eb9e86deccc88
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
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
  solver: {lr: 0.09422, dual_lr: 0.01363, rho: 0.01986}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: true, error: 9.137}
  errors: [8.937, 9.133, 9.576, null, 9.168, 9.81, 9.159, null, null, null, 9.078]
- seed: 1
  solver: {lr: 0.05547, dual_lr: 0.01009, rho: 0.245}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 9.092}
  errors: [null, null, 9.945, 9.389, 9.238, null, null, 8.948, null, null, null]
- seed: 2
  solver: {lr: 0.0304, dual_lr: 0.003446, rho: 0.141}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 9.011}
  errors: [9.658, null, null, 9.444, null, null, null, 9.783, 9.743, null, null]
- seed: 3
  solver: {lr: 0.08884, dual_lr: 0.02741, rho: 0.257}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 8.968}
  errors: [null, null, 9.907, null, 9.835, 9.062, null, 9.602, 9.17, null, null]
- seed: 4
  solver: {lr: 0.004118, dual_lr: 0.09412, rho: 0.002956}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 9.071}
  errors: [null, 9.483, 9.038, null, null, 8.949, 9.656, null, null, 9.308, null]
- seed: 5
  solver: {lr: 0.01051, dual_lr: 0.01201, rho: 0.07194}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: true, error: 9.089}
  errors: [9.666, 8.963, 9.667, null, null, 9.307, 8.938, null, null, null, 9.039]
- seed: 6
  solver: {lr: 0.04626, dual_lr: 0.00109, rho: 0.2285}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 9.048}
  errors: [null, null, null, 9.674, null, null, null, 9.299, 9.694, null, null]
- seed: 7
  solver: {lr: 0.01537, dual_lr: 0.0396, rho: 0.1329}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 9.041}
  errors: [null, 9.953, null, 9.592, 9.169, 9.345, null, null, 9.562, null, 9.036]
- seed: 8
  solver: {lr: 0.1065, dual_lr: 0.001195, rho: 0.6025}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: true, error: 9.003}
  errors: [null, 9.076, 9.62, 9.896, null, null, null, null, 9.762, 8.919, 9.151]
- seed: 9
  solver: {lr: 0.003518, dual_lr: 0.005085, rho: 0.1073}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 9.133}
  errors: [null, 9.024, 9.489, null, null, null, null, null, null, 9.627, 8.904]
