format: 2
solver: {lr: 0.04721, weight: 1.025}
provenance:
  study: 5e23650ebbf9c772
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01, weight: 1.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: 0.1448}
  errors: [null, 0.1784, 0.2014, null, null, 0.193, null, 0.1698, 0.2004, null, 0.1707]
- seed: 1
  solver: {lr: 0.04721, weight: 1.025}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.1487}
  errors: [0.2071, 0.1773, 0.2116, 0.1953, 0.1647, null, 0.184, null, null, 0.2098, 0.1782]
- seed: 2
  solver: {lr: 0.01, weight: 1.0}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: true, error: 0.1652}
  errors: [0.2186, null, 0.1811, 0.2154, null, 0.2023, 0.2019, null, null, null, null]
- seed: 3
  solver: {lr: 0.01, weight: 1.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.1596}
  errors: [0.2051, null, null, 0.2393, null, 0.1796, 0.1899, null, null, 0.2223, null]
- seed: 4
  solver: {lr: 0.01, weight: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.1516}
  errors: [0.1858, 0.2234, null, 0.1682, 0.2281, null, null, 0.2058, null, 0.1842, 0.2366]
- seed: 5
  solver: {lr: 0.01, weight: 1.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.1574}
  errors: [0.2131, 0.1939, null, 0.1954, null, null, 0.2077, 0.1742, null, null, 0.1768]
- seed: 6
  solver: {lr: 0.006422, weight: 0.8594}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.1737}
  errors: [0.18, null, null, 0.1867, null, null, null, null, 0.1651, 0.1836, null]
- seed: 7
  solver: {lr: 0.01, weight: 1.0}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: true, error: 0.1605}
  errors: [null, null, 0.1914, null, 0.173, 0.2163, null, null, 0.1939, null, null]
- seed: 8
  solver: {lr: 0.01, weight: 1.0}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: true, error: 0.1642}
  errors: [0.2028, null, null, 0.2338, null, 0.1812, 0.219, null, 0.1859, 0.1933, null]
- seed: 9
  solver: {lr: 0.01, weight: 1.0}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: true, error: 0.1694}
  errors: [0.1674, null, 0.2241, null, null, 0.1966, 0.1757, null, 0.2247, null, null]
