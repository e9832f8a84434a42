format: 2
solver: {lr: 0.07681}
provenance:
  study: fb7cfde8a7bba860
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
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
  solver: {lr: 0.06747}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.203}
  errors: [0.2145, 0.1969, 0.2033, 0.2035, 0.2312, 0.2004, 0.2105, 0.2035, 0.2125, 0.2007, 0.2013]
- seed: 1
  solver: {lr: 0.07681}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.2049}
  errors: [0.1993, 0.2241, 0.2076, 0.2069, 0.201, 0.2761, 0.1999, 0.2109, 0.1986, 0.2155, 0.2032]
- seed: 2
  solver: {lr: 0.08266}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.2107}
  errors: [0.2485, 0.2057, 0.2096, 0.206, 0.2255, 0.2068, 0.2069, 0.2105, 0.2823, 0.2069, 0.214]
- seed: 3
  solver: {lr: 0.0859}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: 0.203}
  errors: [0.1971, 0.2131, 0.2072, 0.2044, 0.2001, 0.251, 0.2081, 0.207, 0.1982, 0.2209, 0.2074]
- seed: 4
  solver: {lr: 0.122}
  seeds: [5000]
  best_trial: 3
  untuned: {solved: false, error: 0.2037}
  errors: [0.2092, 0.1995, 0.3377, 0.2013, 0.2026, 0.2008, 0.234, 0.2002, 0.2067, 0.2014, 0.2734]
- seed: 5
  solver: {lr: 0.06347}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.2028}
  errors: [0.2033, 0.2006, 0.1976, 0.2156, 0.1989, 0.2073, 0.1988, 0.2291, 0.205, 0.1981, 0.1986]
- seed: 6
  solver: {lr: 0.08976}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.2008}
  errors: [0.2077, 0.2142, 0.2251, 0.205, 0.2154, 0.2098, 0.351, 0.2063, 0.2071, 0.2147, 0.2195]
- seed: 7
  solver: {lr: 0.1577}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: 0.2082}
  errors: [0.1967, 0.2027, 0.2164, 0.1939, 0.2042, 0.1948, 0.2915, 0.1949, 0.1992, 0.1986, 0.2325]
- seed: 8
  solver: {lr: 0.09364}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2021}
  errors: [0.2077, 0.2014, 0.197, 0.214, 0.2016, 0.2054, 0.1985, 0.2258, 0.2012, 0.2031, 0.1984]
- seed: 9
  solver: {lr: 0.1636}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.213}
  errors: [0.2073, 0.1988, 0.1958, 0.2117, 0.1952, 0.2025, 0.1984, 0.2346, 0.2016, 0.2013, 0.1972]
