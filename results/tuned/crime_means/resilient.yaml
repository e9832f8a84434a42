format: 2
solver: {lr: 0.001235, dual_lr: 0.07524, cost: 377.4}
provenance:
  study: 5d639cf1f5755b27
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.006988, dual_lr: 0.01326, cost: 0.1987}
  seeds: [1000]
  best_trial: 4
  untuned: {solved: true, error: 0.1475}
  errors: [0.1659, null, 0.1607, null, null, 0.1665, 0.1797, null, 0.1658, 0.1675, null]
- seed: 1
  solver: {lr: 0.001549, dual_lr: 0.0666, cost: 16.89}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.1554}
  errors: [null, null, 0.1616, null, 0.1792, null, null, null, 0.162, null, 0.1845]
- seed: 2
  solver: {lr: 0.01447, dual_lr: 0.02409, cost: 0.754}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 0.1651}
  errors: [0.1641, null, null, null, 0.1905, null, null, null, null, 0.1628, null]
- seed: 3
  solver: {lr: 0.01, dual_lr: 0.01, cost: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1595}
  errors: [null, null, 0.1799, 0.1794, null, null, null, null, null, 0.1934, null]
- seed: 4
  solver: {lr: 0.006407, dual_lr: 0.05096, cost: 865.2}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: true, error: 0.1523}
  errors: [0.2008, null, null, null, 0.2351, null, 0.1663, null, null, 0.1629, null]
- seed: 5
  solver: {lr: 0.001667, dual_lr: 0.07677, cost: 59.28}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.1612}
  errors: [0.1724, null, null, null, 0.2043, 0.1814, null, null, 0.1754, null, 0.1824]
- seed: 6
  solver: {lr: 0.001235, dual_lr: 0.07524, cost: 377.4}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.1764}
  errors: [0.1627, null, 0.1593, null, null, null, 0.1584, null, null, null, null]
- seed: 7
  solver: {lr: 0.002431, dual_lr: 0.3422, cost: 40.37}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.1566}
  errors: [null, 0.1927, 0.1662, null, 0.1732, 0.1749, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.009017, dual_lr: 0.01099, cost: 0.775}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: true, error: 0.1695}
  errors: [0.1862, 0.19, null, 0.1808, 0.1789, null, 0.1989, 0.1886, null, null, 0.1979]
- seed: 9
  solver: {lr: 0.002344, dual_lr: 0.02696, cost: 209.3}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.1939}
  errors: [null, 0.2193, null, null, 0.1642, null, 0.176, 0.1867, null, null, null]
