format: 2
solver: {lr: 0.0274}
provenance:
  study: c33210ece5c7464e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: d4085c76b9f9c9bb}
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
  solver: {lr: 0.0274}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.2063}
  errors: [0.2072, 0.2007, 0.2287, 0.2006, 0.2036, 0.2163, 0.2168, 0.1997, 0.2126, 0.202, 0.2349]
- seed: 1
  solver: {lr: 0.1319}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.2039}
  errors: [0.2121, 0.2158, 0.2306, 0.2075, 0.2157, 0.206, 0.2748, 0.2093, 0.2115, 0.2142, 0.2221]
- seed: 2
  solver: {lr: 0.04995}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.2043}
  errors: [0.2235, 0.2114, 0.2108, 0.218, 0.2353, 0.2088, 0.216, 0.2133, 0.2275, 0.2072, 0.2124]
- seed: 3
  solver: {lr: 0.03613}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.2145}
  errors: [0.2086, 0.2188, 0.2216, 0.208, 0.2054, 0.2273, 0.2117, 0.213, 0.2075, 0.2226, 0.2082]
- seed: 4
  solver: {lr: 0.03322}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.207}
  errors: [0.1983, 0.2932, 0.2012, 0.2105, 0.2, 0.2156, 0.2129, 0.2015, 0.1976, 0.4223, 0.1989]
- seed: 5
  solver: {lr: 0.1547}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: 0.2057}
  errors: [0.2037, 0.222, 0.2182, 0.2074, 0.2036, 0.2484, 0.2044, 0.2105, 0.2049, 0.2308, 0.2066]
- seed: 6
  solver: {lr: 0.01655}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.2111}
  errors: [0.1995, 0.33, 0.2018, 0.2165, 0.202, 0.2331, 0.2078, 0.2048, 0.2004, 0.2622, 0.2026]
- seed: 7
  solver: {lr: 0.09555}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.2073}
  errors: [0.2227, 0.2089, 0.206, 0.2218, 0.2056, 0.214, 0.2055, 0.2596, 0.2094, 0.2114, 0.2053]
- seed: 8
  solver: {lr: 0.2127}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1974}
  errors: [0.2073, 0.2261, 0.208, 0.2098, 0.2082, 0.2596, 0.2039, 0.2153, 0.2079, 0.2198, 0.2143]
- seed: 9
  solver: {lr: 0.1135}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.1958}
  errors: [0.2062, 0.2334, 0.2059, 0.2153, 0.2052, 0.2224, 0.2194, 0.2077, 0.2067, 0.2548, 0.2053]
