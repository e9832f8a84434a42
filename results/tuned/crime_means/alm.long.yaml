format: 2
solver: {lr: 0.0005668, dual_lr: 0.9846, rho: 0.4817}
provenance:
  study: 58ff3b7815051a1e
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
  solver: {lr: 0.0002318, dual_lr: 0.04427, rho: 4.545}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.1531}
  errors: [null, 0.1675, 0.193]
- seed: 1
  solver: {lr: 0.0005929, dual_lr: 1.402, rho: 0.02397}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.1824}
  errors: [0.176, null, 0.163]
- seed: 2
  solver: {lr: 0.0005668, dual_lr: 0.9846, rho: 0.4817}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.194}
  errors: [0.1614, 0.1795, 0.1645]
- seed: 3
  solver: {lr: 0.001778, dual_lr: 4.477, rho: 4.686}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.1803}
  errors: [0.1839, 0.1813, 0.2191]
- seed: 4
  solver: {lr: 0.001574, dual_lr: 0.01154, rho: 4.418}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1733}
  errors: [null, 0.1826, 0.1823]
- seed: 5
  solver: {lr: 0.003205, dual_lr: 0.03912, rho: 1.127}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.1723}
  errors: [0.1817, 0.1941, 0.1837]
- seed: 6
  solver: {lr: 0.006834, dual_lr: 4.585, rho: 0.04623}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: true, error: 0.2053}
  errors: [0.171, 0.1842, 0.1651]
- seed: 7
  solver: {lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.1798}
  errors: [0.1962, 0.206, 0.1983]
- seed: 8
  solver: {lr: 0.0004322, dual_lr: 0.00186, rho: 0.01426}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.1738}
  errors: [0.1969, 0.1812, 0.186]
- seed: 9
  solver: {lr: 0.0006205, dual_lr: 0.004894, rho: 0.07526}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.2031}
  errors: [0.2105, 0.1659, 0.1698]
