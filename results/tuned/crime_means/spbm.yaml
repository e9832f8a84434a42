format: 2
solver: {lr: 0.00117, gamma: 0.7987, kappa: 0.9895, min_multiplier: 0.002516}
provenance:
  study: aa52ea218984a06b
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.006097, gamma: 0.8493, kappa: 0.9917, min_multiplier: 0.0001245}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.146}
  errors: [0.1599, 0.1712, 0.1623, 0.1658, 0.1651, 0.1762, null, 0.176, 0.1623, 0.1791, 0.1847]
- seed: 1
  solver: {lr: 0.05509, gamma: 0.1905, kappa: 0.954, min_multiplier: 0.0005322}
  seeds: [2000]
  best_trial: 11
  untuned: {solved: true, error: 0.1525}
  errors: [0.2149, 0.1627, 0.1618, null, 0.1843, 0.162, 0.184, 0.1641, 0.1741, 0.1597, 0.1608]
- seed: 2
  solver: {lr: 0.01123, gamma: 0.9114, kappa: 0.9632, min_multiplier: 0.001308}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.1671}
  errors: [0.1637, 0.176, 0.1744, 0.1577, 0.179, 0.1937, 0.1992, 0.1627, 0.1652, null, 0.1871]
- seed: 3
  solver: {lr: 0.03099, gamma: 0.8252, kappa: 0.8517, min_multiplier: 0.00149}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: true, error: 0.1595}
  errors: [0.1851, 0.1699, 0.1886, null, 0.1909, 0.1726, 0.1746, 0.1677, 0.2228, 0.2376, 0.1684]
- seed: 4
  solver: {lr: 0.04515, gamma: 0.9721, kappa: 0.951, min_multiplier: 1.04}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.1528}
  errors: [0.2335, 0.1713, 0.1843, 0.1645, 0.2107, 0.2227, 0.1636, null, 0.1988, 0.1653, 0.1828]
- seed: 5
  solver: {lr: 0.003409, gamma: 0.95, kappa: 0.9306, min_multiplier: 0.1478}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: true, error: 0.1637}
  errors: [0.1921, 0.1716, 0.1743, 0.2065, 0.1986, 0.1691, 0.1758, null, 0.1918, 0.1747, 0.1715]
- seed: 6
  solver: {lr: 0.00117, gamma: 0.7987, kappa: 0.9895, min_multiplier: 0.002516}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: true, error: 0.1728}
  errors: [0.1716, 0.1949, 0.181, null, 0.1681, 0.1618, 0.173, 0.1632, 0.1577, 0.203, 0.162]
- seed: 7
  solver: {lr: 0.03534, gamma: 0.6558, kappa: 0.913, min_multiplier: 2.148e-05}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: true, error: 0.1619}
  errors: [0.1694, null, 0.1716, 0.1699, 0.1678, 0.1975, 0.18, 0.1817, 0.1873, null, 0.1824]
- seed: 8
  solver: {lr: 0.01, gamma: 0.9, kappa: 0.999, min_multiplier: 0.0001}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.1651}
  errors: [0.177, null, 0.2193, 0.1775, 0.1759, 0.1902, 0.188, 0.1794, 0.1822, null, 0.2366]
- seed: 9
  solver: {lr: 0.004102, gamma: 0.8038, kappa: 0.8852, min_multiplier: 0.0001588}
  seeds: [10000]
  best_trial: 11
  untuned: {solved: true, error: 0.1731}
  errors: [0.1625, 0.1828, 0.1764, 0.2152, null, 0.1666, 0.1691, 0.1879, 0.1718, 0.1614, 0.1763]
