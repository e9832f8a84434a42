format: 2
solver: {lr: 0.0002463, gamma: 0.1859, kappa: 0.9505, min_multiplier: 0.6207}
provenance:
  study: 0c3bb7d65ef0ca3e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0002463, gamma: 0.1859, kappa: 0.9505, min_multiplier: 0.6207}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: 0.1523}
  errors: [0.1696, 0.1597, 0.17]
- seed: 1
  solver: {lr: 0.003515, gamma: 0.2115, kappa: 0.8107, min_multiplier: 1.13e-05}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.1705}
  errors: [0.168, 0.1625, 0.1904]
- seed: 2
  solver: {lr: 0.000493, gamma: 0.6495, kappa: 0.9154, min_multiplier: 0.07956}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.1857}
  errors: [0.1827, 0.2007, 0.166]
- seed: 3
  solver: {lr: 0.04134, gamma: 0.8727, kappa: 0.934, min_multiplier: 1.249e-05}
  seeds: [4000]
  best_trial: 3
  untuned: {solved: true, error: 0.1794}
  errors: [0.1705, 0.1722, 0.1806]
- seed: 4
  solver: {lr: 0.00079, gamma: 0.2766, kappa: 0.9242, min_multiplier: 0.0527}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.1672}
  errors: [0.1784, 0.1809, 0.1714]
- seed: 5
  solver: {lr: 0.0009729, gamma: 0.7224, kappa: 0.9224, min_multiplier: 0.0001827}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.1766}
  errors: [0.1735, 0.2107, 0.1785]
- seed: 6
  solver: {lr: 0.0486, gamma: 0.02095, kappa: 0.8351, min_multiplier: 0.001369}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: true, error: 0.1953}
  errors: [0.1753, 0.1677, 0.1705]
- seed: 7
  solver: {lr: 0.0003266, gamma: 0.3669, kappa: 0.8202, min_multiplier: 1.475}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.1809}
  errors: [0.185, 0.209, 0.1756]
- seed: 8
  solver: {lr: 0.002534, gamma: 0.9923, kappa: 0.8142, min_multiplier: 2.018}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.1965}
  errors: [0.1992, 0.2331, 0.2089]
- seed: 9
  solver: {lr: 0.005327, gamma: 0.3416, kappa: 0.8292, min_multiplier: 0.001097}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: true, error: 0.1906}
  errors: [0.1804, 0.1659, 0.1757]
