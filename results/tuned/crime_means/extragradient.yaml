format: 2
solver: {lr: 0.01029, dual_lr: 0.05873}
provenance:
  study: b0906894f41cd4b8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04319, dual_lr: 0.3997}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.1479}
  errors: [0.1657, 0.1825, null, 0.1719, 0.1645, null, null, null, null, 0.1744, null]
- seed: 1
  solver: {lr: 0.02153, dual_lr: 2.724}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.1474}
  errors: [null, 0.1674, 0.1703, null, 0.1852, 0.1661, null, null, 0.1703, null, 0.1614]
- seed: 2
  solver: {lr: 0.03713, dual_lr: 0.1077}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.1661}
  errors: [null, null, 0.1733, 0.1713, null, null, 0.1912, null, 0.1766, null, null]
- seed: 3
  solver: {lr: 0.142, dual_lr: 0.1865}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.1595}
  errors: [null, null, 0.1688, null, 0.1767, 0.2304, null, 0.1719, 0.1721, null, 0.183]
- seed: 4
  solver: {lr: 0.01029, dual_lr: 0.05873}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.1509}
  errors: [null, null, 0.1804, null, 0.1754, null, null, null, 0.1612, null, 0.1819]
- seed: 5
  solver: {lr: 0.02416, dual_lr: 0.3934}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 0.16}
  errors: [null, null, null, null, 0.1767, 0.1852, null, null, 0.1843, null, 0.2059]
- seed: 6
  solver: {lr: 0.001824, dual_lr: 0.03389}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 0.1694}
  errors: [null, 0.1903, 0.1678, null, 0.1609, null, null, 0.1642, 0.1623, null, null]
- seed: 7
  solver: {lr: 0.02543, dual_lr: 1.359}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.1552}
  errors: [0.1682, null, null, 0.1742, 0.1648, null, 0.1682, null, null, 0.1933, 0.1833]
- seed: 8
  solver: {lr: 0.1283, dual_lr: 0.01127}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: true, error: 0.169}
  errors: [null, null, null, 0.1843, 0.2041, null, null, 0.1963, null, 0.1767, 0.1751]
- seed: 9
  solver: {lr: 0.004291, dual_lr: 0.1194}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.1764}
  errors: [0.1695, 0.1786, null, 0.1603, null, null, null, 0.1654, null, null, null]
