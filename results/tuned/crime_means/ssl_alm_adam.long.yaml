format: 2
solver: {lr: 0.001722, dual_lr: 4.355, rho: 0.003872}
provenance:
  study: 59ea018d5b5ed7fb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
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
  solver: {lr: 0.008257, dual_lr: 4.359, rho: 0.176}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.1494}
  errors: [0.183, 0.1846, 0.1668]
- seed: 1
  solver: {lr: 0.001722, dual_lr: 4.355, rho: 0.003872}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 0.1806}
  errors: [0.1699, 0.162, 0.2153]
- seed: 2
  solver: {lr: 0.00443, dual_lr: 2.318, rho: 6.013}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.1783}
  errors: [null, 0.1829, 0.1699]
- seed: 3
  solver: {lr: 0.0003619, dual_lr: 0.00975, rho: 0.04939}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.1793}
  errors: [0.1727, 0.167, 0.2296]
- seed: 4
  solver: {lr: 0.00108, dual_lr: 0.2541, rho: 1.825}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1592}
  errors: [0.1718, 0.194, 0.2131]
- seed: 5
  solver: {lr: 0.009856, dual_lr: 0.0314, rho: 8.136}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.1706}
  errors: [0.2184, 0.176, 0.2105]
- seed: 6
  solver: {lr: 0.001025, dual_lr: 1.057, rho: 0.001444}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.1914}
  errors: [0.203, 0.1668, 0.1765]
- seed: 7
  solver: {lr: 0.0002004, dual_lr: 0.01172, rho: 0.1747}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.1697}
  errors: [0.1789, 0.2126, 0.1681]
- seed: 8
  solver: {lr: 0.008509, dual_lr: 6.141, rho: 0.006188}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.1811}
  errors: [0.1896, null, 0.1826]
- seed: 9
  solver: {lr: 0.006746, dual_lr: 0.06822, rho: 8.125}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.1882}
  errors: [0.2052, 0.1796, 0.1859]
