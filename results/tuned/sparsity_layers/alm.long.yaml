format: 2
solver: {lr: 0.02073, dual_lr: 0.04409, rho: 0.05641}
provenance:
  study: 7c4fbdaa9ac13668
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.3899, dual_lr: 0.005822, rho: 0.003948}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: false, error: 0.1561}
  errors: [0.1379, null, 0.7183]
- seed: 1
  solver: {lr: 0.1592, dual_lr: 0.02917, rho: 0.1878}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.161}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.1839, dual_lr: 0.01649, rho: 0.003339}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.1758}
  errors: [0.1658, null, 0.8372]
- seed: 3
  solver: {lr: 0.2521, dual_lr: 0.123, rho: 22.14}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: false, error: 0.1648}
  errors: [null, null, 0.8132]
- seed: 4
  solver: {lr: 0.2468, dual_lr: 0.00821, rho: 0.02228}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.1698}
  errors: [0.8022, null, 0.1838]
- seed: 5
  solver: {lr: 0.0204, dual_lr: 0.09911, rho: 0.5628}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.1493}
  errors: [null, null, null]
- seed: 6
  solver: {lr: 0.02073, dual_lr: 0.04409, rho: 0.05641}
  seeds: [7000]
  best_trial: 2
  untuned: {solved: false, error: 0.1789}
  errors: [0.2058, null, null]
- seed: 7
  solver: {lr: 0.216, dual_lr: 0.002008, rho: 0.0023}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: 0.1409}
  errors: [0.2488, null, null]
- seed: 8
  solver: {lr: 0.02838, dual_lr: 0.1595, rho: 0.2186}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.1547}
  errors: [0.8561, null, 0.2028]
- seed: 9
  solver: {lr: 0.01747, dual_lr: 0.1004, rho: 0.4997}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: false, error: 0.182}
  errors: [null, 0.2358, null]
