format: 2
solver: {lr: 0.003502, dual_lr: 0.01672}
provenance:
  study: df572ebbfc6b5b3a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00754, dual_lr: 0.03213}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: 0.1464}
  errors: [null, null, 0.1657, null, 0.1718, 0.172, null, null, 0.1691, null, 0.1829]
- seed: 1
  solver: {lr: 0.00846, dual_lr: 0.02666}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.1517}
  errors: [null, 0.1747, 0.1705, 0.1712, 0.1724, null, null, 0.1674, null, null, null]
- seed: 2
  solver: {lr: 0.01048, dual_lr: 0.01252}
  seeds: [3000]
  best_trial: 3
  untuned: {solved: true, error: 0.1664}
  errors: [null, 0.1583, null, null, 0.1737, 0.1921, null, 0.1835, null, null, 0.1635]
- seed: 3
  solver: {lr: 0.01, dual_lr: 0.01}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1616}
  errors: [null, 0.1825, null, null, 0.1774, null, null, 0.1763, 0.1789, null, 0.1696]
- seed: 4
  solver: {lr: 0.003641, dual_lr: 0.0273}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.1556}
  errors: [0.172, null, 0.1712, 0.1894, null, null, 0.1731, null, null, 0.1646, null]
- seed: 5
  solver: {lr: 0.002519, dual_lr: 0.03854}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: true, error: 0.1646}
  errors: [0.1745, null, 0.1856, 0.1791, null, null, 0.1782, null, null, 0.2035, null]
- seed: 6
  solver: {lr: 0.001061, dual_lr: 0.1357}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.1759}
  errors: [null, 0.1591, null, null, 0.1647, 0.1698, null, 0.1606, 0.1695, null, null]
- seed: 7
  solver: {lr: 0.00197, dual_lr: 0.06323}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.1586}
  errors: [null, 0.17, 0.1756, null, 0.1807, 0.174, null, 0.1714, null, null, 0.1734]
- seed: 8
  solver: {lr: 0.007665, dual_lr: 0.2291}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: true, error: 0.1701}
  errors: [null, 0.1757, 0.2107, null, 0.1773, null, null, 0.2193, 0.1965, null, 0.1758]
- seed: 9
  solver: {lr: 0.003502, dual_lr: 0.01672}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: true, error: 0.177}
  errors: [null, null, 0.1638, null, 0.1761, 0.175, null, null, 0.1659, null, null]
