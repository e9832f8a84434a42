format: 2
solver: {lr: 0.07547}
provenance:
  study: c7cef4a504b4371a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.07488}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.2098}
  errors: [0.2024, 0.2195, 0.2058, 0.2072, 0.2034, 0.2127, 0.3266, 0.2048, 0.2036, 0.2169, 0.2036]
- seed: 1
  solver: {lr: 0.07547}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.2126}
  errors: [0.2171, 0.2032, 0.2076, 0.2033, 0.2106, 0.2063, 0.2036, null, 0.2213, 0.2038, 0.2079]
- seed: 2
  solver: {lr: 0.3042}
  seeds: [3000]
  best_trial: 12
  untuned: {solved: false, error: 0.2088}
  errors: [0.203, 0.2226, 0.2007, 0.2051, 0.2018, 0.2136, 0.2076, 0.2025, 0.2028, 0.2194, 0.1996]
- seed: 3
  solver: {lr: 0.116}
  seeds: [4000]
  best_trial: 12
  untuned: {solved: false, error: 0.2057}
  errors: [null, 0.2036, 0.2013, 0.2102, 0.2038, 0.2053, 0.2038, 0.2163, null, 0.2033, 0.2007]
- seed: 4
  solver: {lr: 0.3469}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.2094}
  errors: [0.2148, 0.2014, 0.2041, 0.2031, 0.2244, 0.2033, 0.2081, 0.2016, 0.2099, 0.2011, 0.2043]
- seed: 5
  solver: {lr: 0.02502}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2062}
  errors: [0.2036, 0.2119, null, 0.203, 0.2008, 0.2207, 0.2049, 0.2066, 0.2026, 0.2091, null]
- seed: 6
  solver: {lr: 0.03197}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 0.2091}
  errors: [0.2031, 0.2142, 0.2119, 0.2042, 0.2064, 0.2091, null, 0.2038, 0.2013, 0.2182, 0.2041]
- seed: 7
  solver: {lr: 0.04965}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.209}
  errors: [0.1996, 0.2111, null, 0.2011, 0.2008, 0.2188, 0.2021, 0.2063, 0.2027, 0.2095, null]
- seed: 8
  solver: {lr: 0.1366}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.2105}
  errors: [0.2023, 0.2102, null, 0.2025, 0.2018, 0.2143, 0.2059, 0.2055, 0.2029, 0.2128, 0.2975]
- seed: 9
  solver: {lr: 0.09346}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.2058}
  errors: [0.205, 0.2092, 0.2145, 0.2017, 0.202, null, 0.2051, 0.2013, 0.2047, 0.2049, 0.2175]
