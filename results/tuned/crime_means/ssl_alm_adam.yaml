format: 2
solver: {lr: 0.02395, dual_lr: 0.1252, rho: 0.3677}
provenance:
  study: 945cb89ae8e9e6ea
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
  solver: {lr: 0.02395, dual_lr: 0.1252, rho: 0.3677}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.144}
  errors: [null, 0.1627, 0.1623, null, 0.1642, 0.2104, null, 0.1922, null, null, 0.2012]
- seed: 1
  solver: {lr: 0.004995, dual_lr: 0.3061, rho: 0.002781}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.1512}
  errors: [0.1701, 0.1677, null, null, null, null, 0.1693, 0.175, null, 0.1993, 0.1762]
- seed: 2
  solver: {lr: 0.05485, dual_lr: 0.01881, rho: 0.222}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.1783}
  errors: [null, 0.161, 0.1822, null, 0.1664, 0.1632, null, 0.2173, 0.2189, null, 0.1635]
- seed: 3
  solver: {lr: 0.0244, dual_lr: 0.06932, rho: 0.008651}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.1568}
  errors: [null, 0.1764, 0.2156, null, 0.1965, 0.1947, null, 0.1688, 0.1789, 0.2352, 0.1866]
- seed: 4
  solver: {lr: 0.005332, dual_lr: 0.02709, rho: 0.07267}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.1506}
  errors: [0.1832, null, 0.2282, 0.1744, null, null, 0.1866, 0.2085, 0.1667, null, 0.1855]
- seed: 5
  solver: {lr: 0.00222, dual_lr: 0.007735, rho: 0.01034}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: true, error: 0.1593}
  errors: [null, null, 0.1773, 0.2041, null, 0.1725, 0.1799, null, 0.2202, 0.1805, null]
- seed: 6
  solver: {lr: 0.002672, dual_lr: 0.1233, rho: 0.03145}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.172}
  errors: [0.2107, 0.1575, 0.1719, 0.1652, null, 0.1721, 0.1613, 0.1647, null, 0.1602, 0.2031]
- seed: 7
  solver: {lr: 0.01195, dual_lr: 0.848, rho: 0.004476}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.1591}
  errors: [0.1656, null, null, null, 0.1654, null, 0.1998, null, null, 0.1703, 0.1792]
- seed: 8
  solver: {lr: 0.04674, dual_lr: 0.02991, rho: 0.1869}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.1632}
  errors: [0.1783, null, 0.1792, 0.2168, null, 0.1979, 0.1819, null, 0.2394, 0.1786, null]
- seed: 9
  solver: {lr: 0.07311, dual_lr: 0.116, rho: 0.07692}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 0.1696}
  errors: [0.2083, 0.2003, 0.1624, null, null, 0.2042, null, 0.1655, 0.164, null, null]
