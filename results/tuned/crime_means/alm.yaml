format: 2
solver: {lr: 0.002183, dual_lr: 0.09355, rho: 0.003778}
provenance:
  study: 5031118e3b604b60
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003414, dual_lr: 0.03328, rho: 0.6199}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.1443}
  errors: [null, 0.176, null, null, 0.1665, 0.1715, 0.1979, 0.168, 0.2137, null, 0.1692]
- seed: 1
  solver: {lr: 0.00234, dual_lr: 0.2122, rho: 0.8704}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.1496}
  errors: [0.1615, null, 0.1784, 0.1629, null, null, 0.1803, null, 0.1718, 0.1687, null]
- seed: 2
  solver: {lr: 0.03393, dual_lr: 0.05953, rho: 0.3749}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.1649}
  errors: [0.1786, 0.1823, 0.1697, null, 0.1642, null, 0.1815, 0.2201, null, 0.1685, 0.1624]
- seed: 3
  solver: {lr: 0.008163, dual_lr: 0.04458, rho: 0.1187}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.1554}
  errors: [null, 0.1917, 0.1948, null, null, 0.172, null, 0.183, 0.1743, null, null]
- seed: 4
  solver: {lr: 0.008077, dual_lr: 0.01931, rho: 0.403}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.1498}
  errors: [null, 0.1896, 0.1928, null, 0.1744, 0.2231, null, 0.2067, 0.1659, 0.1785, 0.1877]
- seed: 5
  solver: {lr: 0.007694, dual_lr: 0.003173, rho: 8.967}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: 0.1591}
  errors: [0.1699, 0.1866, 0.1921, null, 0.171, null, null, 0.1794, 0.1765, 0.2216, 0.171]
- seed: 6
  solver: {lr: 0.002183, dual_lr: 0.09355, rho: 0.003778}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.1702}
  errors: [null, 0.1686, 0.165, null, 0.1647, 0.2111, null, 0.1687, 0.1725, null, 0.163]
- seed: 7
  solver: {lr: 0.002183, dual_lr: 0.09317, rho: 0.1209}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.161}
  errors: [null, 0.1687, 0.1854, 0.1734, 0.1749, null, 0.183, 0.1838, null, 0.1773, 0.1717]
- seed: 8
  solver: {lr: 0.01, dual_lr: 0.01, rho: 1.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.1666}
  errors: [null, null, 0.2129, 0.2018, null, null, null, null, 0.1898, 0.196, null]
- seed: 9
  solver: {lr: 0.1211, dual_lr: 0.0348, rho: 4.472}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.1744}
  errors: [null, null, 0.2194, 0.2033, 0.1659, 0.1877, null, null, 0.1703, 0.1793, null]
