format: 2
solver: {lr: 0.0208}
provenance:
  study: 888c102f702c248f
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
  solver: {lr: 0.004457}
  seeds: [1000]
  best_trial: 10
  untuned: {solved: false, error: 0.2084}
  errors: [0.2007, 0.202, 0.2109, 0.1975, 0.1993, null, 0.1996, 0.1973, 0.1969, 0.2049, 0.2049]
- seed: 1
  solver: {lr: 0.002944}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 0.2123}
  errors: [0.2009, null, 0.2033, 0.2042, 0.2025, 0.2031, 0.2118, 0.2029, 0.2009, 0.2112, 0.2078]
- seed: 2
  solver: {lr: 0.003834}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.2143}
  errors: [0.1971, 0.2011, null, 0.2016, 0.1982, 0.2096, 0.2049, 0.1958, 0.198, 0.2094, null]
- seed: 3
  solver: {lr: 0.0208}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2084}
  errors: [null, 0.2004, 0.1991, 0.2114, null, 0.1989, 0.1998, 0.2042, 0.2002, 0.2025, 0.1946]
- seed: 4
  solver: {lr: 0.01077}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.2123}
  errors: [0.2022, 0.2018, 0.2076, 0.196, 0.1978, 0.2107, 0.2051, 0.2016, 0.1996, 0.2054, null]
- seed: 5
  solver: {lr: 0.01311}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.2076}
  errors: [0.2054, 0.1989, 0.1984, null, 0.2116, 0.2002, 0.2022, 0.2004, 0.2047, 0.1991, 0.1998]
- seed: 6
  solver: {lr: 0.02004}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.2126}
  errors: [0.2045, 0.2011, 0.1975, null, 0.2125, 0.2002, 0.2009, 0.1984, 0.2036, 0.2004, 0.1991]
- seed: 7
  solver: {lr: 0.01908}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.2118}
  errors: [0.2109, 0.2016, 0.1962, 0.2049, 0.1991, 0.2029, 0.2011, 0.2051, 0.2161, 0.1991, 0.1975]
- seed: 8
  solver: {lr: 0.02084}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.2112}
  errors: [null, 0.1998, 0.2004, 0.2002, 0.2016, 0.1991, 0.1989, 0.2063, null, 0.1989, 0.1975]
- seed: 9
  solver: {lr: 0.01477}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.2137}
  errors: [0.2085, 0.1996, 0.1969, 0.2063, 0.2018, 0.2004, 0.1989, null, 0.2107, 0.2004, 0.2]
