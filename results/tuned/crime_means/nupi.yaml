format: 2
solver: {lr: 0.0008371, dual_lr: 0.07077, kp: 0.002871, nu: 0.2365}
provenance:
  study: 3f79c49dd7a9dea4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.145}
  errors: [null, 0.1698, 0.1761, null, 0.18, 0.1642, 0.1749, 0.1631, null, null, 0.1656]
- seed: 1
  solver: {lr: 0.01605, dual_lr: 1.05, kp: 0.7692, nu: 0.08261}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: true, error: 0.1491}
  errors: [0.1789, 0.1628, null, 0.1657, 0.1642, null, 0.169, null, null, 0.1859, 0.1756]
- seed: 2
  solver: {lr: 0.01356, dual_lr: 0.02759, kp: 0.03037, nu: 0.3595}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.1654}
  errors: [null, null, 0.1578, null, 0.1794, 0.1901, null, null, 0.1823, null, 0.1751]
- seed: 3
  solver: {lr: 0.01359, dual_lr: 0.05834, kp: 0.2311, nu: 0.1949}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 0.159}
  errors: [0.1974, null, 0.1727, null, null, 0.1769, 0.1818, null, 0.1833, null, null]
- seed: 4
  solver: {lr: 0.006027, dual_lr: 0.1261, kp: 1.229, nu: 0.7283}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1499}
  errors: [null, null, 0.1787, 0.1876, null, 0.1678, 0.1736, null, 0.1877, 0.1724, null]
- seed: 5
  solver: {lr: 0.09676, dual_lr: 0.03003, kp: 0.04792, nu: 0.7351}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 0.1603}
  errors: [0.1761, null, null, 0.1756, 0.1783, null, 0.1771, null, null, null, 0.1831]
- seed: 6
  solver: {lr: 0.0008371, dual_lr: 0.07077, kp: 0.002871, nu: 0.2365}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1728}
  errors: [null, 0.1814, 0.1591, null, 0.1607, 0.1702, null, null, 0.1688, null, 0.1661]
- seed: 7
  solver: {lr: 0.005152, dual_lr: 0.07313, kp: 0.1251, nu: 0.5297}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: true, error: 0.1604}
  errors: [null, null, 0.1809, null, 0.1732, 0.1732, null, null, 0.1701, null, 0.1715]
- seed: 8
  solver: {lr: 0.0507, dual_lr: 0.01522, kp: 2.981, nu: 0.5896}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: false, error: 0.1636}
  errors: [null, 0.1805, 0.1954, 0.1945, 0.1785, null, null, 0.1769, 0.1973, null, 0.1843]
- seed: 9
  solver: {lr: 0.002252, dual_lr: 0.08939, kp: 0.005157, nu: 0.5885}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.1718}
  errors: [null, null, 0.1621, null, 0.1908, 0.1649, null, null, 0.1645, null, 0.1812]
