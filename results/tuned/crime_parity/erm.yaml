format: 2
solver: {lr: 0.01}
provenance:
  study: 34da2f691df26bcd
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: false, error: 0.198}
  errors: [0.1643, 0.1563, 0.1804, 0.1523, 0.1423, 0.1864, 0.1743, 0.1583, 0.1804, 0.1683, 0.1924]
- seed: 1
  solver: {lr: 0.001554}
  seeds: [2000]
  best_trial: 9
  untuned: {solved: false, error: 0.193}
  errors: [0.1964, 0.1523, 0.1784, 0.1603, 0.2305, 0.1663, 0.1784, 0.1443, 0.1623, 0.1503, 0.1764]
- seed: 2
  solver: {lr: 0.008288}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.2005}
  errors: [0.1884, 0.1723, 0.1804, 0.2104, 0.2044, 0.1743, 0.1864, 0.1804, 0.1944, 0.1784, 0.1864]
- seed: 3
  solver: {lr: 0.0004013}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2005}
  errors: [0.1764, 0.1523, 0.1884, 0.1663, 0.1743, 0.1723, 0.1723, 0.1563, 0.1764, 0.1563, 0.2244]
- seed: 4
  solver: {lr: 0.00653}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.1679}
  errors: [0.1844, 0.1904, 0.2124, 0.1683, 0.1884, 0.2124, 0.1884, 0.1784, 0.1743, 0.1884, 0.2325]
- seed: 5
  solver: {lr: 0.00962}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.1679}
  errors: [0.1663, 0.2044, 0.1804, 0.1824, 0.1703, 0.1924, 0.2044, 0.1864, 0.1683, 0.1824, 0.1964]
- seed: 6
  solver: {lr: 0.2452}
  seeds: [7000]
  best_trial: 11
  untuned: {solved: false, error: 0.1729}
  errors: [0.1764, 0.2044, 0.1764, 0.2024, 0.1904, 0.1964, 0.1784, 0.1984, 0.1824, 0.1723, 0.1764]
- seed: 7
  solver: {lr: 0.003411}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.188}
  errors: [0.1683, 0.2004, 0.1844, 0.1844, 0.1663, 0.1784, 0.2084, 0.1964, 0.1824, 0.2285, 0.1824]
- seed: 8
  solver: {lr: 0.01972}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 0.183}
  errors: [0.1764, 0.1543, 0.1403, 0.1764, 0.2044, 0.1503, 0.1784, 0.1623, 0.1884, 0.1503, 0.1643]
- seed: 9
  solver: {lr: 0.0024}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.1454}
  errors: [0.2405, 0.1864, 0.2024, 0.1703, 0.2044, 0.1723, 0.1844, 0.1844, 0.2204, 0.1723, 0.1924]
