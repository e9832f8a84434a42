format: 2
solver: {lr: 0.003917, steepness: 56.65, max_steepness: 1.937}
provenance:
  study: fb01e7ce487bc6e4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.003917, steepness: 56.65, max_steepness: 1.937}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: true, error: 0.1838}
  errors: [0.1976, null, 0.1921, 0.1655, 0.1856, 0.2163, null, null, 0.1708, null, 0.1887]
- seed: 1
  solver: {lr: 0.005666, steepness: 3.612, max_steepness: 358.4}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.1706}
  errors: [null, 0.1925, 0.1798, null, 0.1876, null, 0.2119, 0.2037, 0.2035, 0.1779, null]
- seed: 2
  solver: {lr: 0.0936, steepness: 3.266, max_steepness: 2.097}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.2013}
  errors: [null, null, 0.1923, null, 0.2053, 0.1842, null, null, 0.1977, 0.2126, 0.2009]
- seed: 3
  solver: {lr: 0.0498, steepness: 8.177, max_steepness: 1.968}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.1918}
  errors: [0.1885, null, null, 0.2079, 0.2153, 0.198, null, 0.2191, null, 0.1958, 0.1874]
- seed: 4
  solver: {lr: 0.02604, steepness: 0.2019, max_steepness: 1.93}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.182}
  errors: [null, 0.2155, null, 0.1757, 0.2142, 0.2271, 0.204, null, 0.2026, null, 0.2159]
- seed: 5
  solver: {lr: 0.1591, steepness: 0.363, max_steepness: 2.652}
  seeds: [6000]
  best_trial: 8
  untuned: {solved: true, error: 0.1935}
  errors: [null, 0.1969, null, null, 0.2155, 0.201, 0.1825, null, 0.2172, null, null]
- seed: 6
  solver: {lr: 0.04222, steepness: 2.885, max_steepness: 1.8}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.2145}
  errors: [0.2009, 0.1889, null, 0.2152, 0.1675, null, null, 0.179, 0.1711, null, 0.1895]
- seed: 7
  solver: {lr: 0.01468, steepness: 1.255, max_steepness: 1790.0}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: true, error: 0.188}
  errors: [0.1979, 0.1739, null, 0.1922, null, 0.1894, 0.2033, 0.2138, 0.199, null, 0.1818]
- seed: 8
  solver: {lr: 0.001846, steepness: 1.491, max_steepness: 788.9}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: true, error: 0.191}
  errors: [null, 0.192, 0.2205, 0.2025, null, null, null, 0.2341, 0.2169, null, 0.188]
- seed: 9
  solver: {lr: 0.06943, steepness: 188.2, max_steepness: 2.276}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: true, error: 0.191}
  errors: [null, 0.1912, 0.1995, null, 0.2012, 0.2255, null, 0.1758, 0.1992, 0.2094, 0.2086]
