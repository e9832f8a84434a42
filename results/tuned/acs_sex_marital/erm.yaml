format: 2
solver: {lr: 0.03959}
provenance:
  study: fc6ae5e659db3780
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
  solver: {lr: 0.01268}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2174}
  errors: [0.2234, 0.2151, 0.2119, null, 0.2277, 0.2131, 0.2149, 0.2189, 0.2262, 0.2118, 0.2142]
- seed: 1
  solver: {lr: 0.007223}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.2177}
  errors: [0.2648, 0.2137, 0.2181, 0.214, 0.2274, 0.2129, 0.2115, null, 0.236, 0.2139, 0.2128]
- seed: 2
  solver: {lr: 0.03959}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.2194}
  errors: [0.2127, null, 0.2216, 0.2141, 0.2155, 0.218, 0.2272, 0.2115, 0.2132, null, 0.2236]
- seed: 3
  solver: {lr: 0.04084}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: false, error: 0.2166}
  errors: [0.2168, null, 0.222, 0.2128, 0.2177, 0.2153, 0.2273, 0.2125, 0.2159, null, 0.2242]
- seed: 4
  solver: {lr: 0.03151}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.2167}
  errors: [0.2149, 0.2178, 0.233, 0.2097, 0.2142, null, 0.221, 0.2131, 0.2183, 0.2117, 0.2382]
- seed: 5
  solver: {lr: 0.05604}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.2153}
  errors: [0.2374, 0.2127, 0.2171, 0.2152, 0.2251, 0.2125, 0.2141, 0.2441, 0.2281, 0.2116, 0.2142]
- seed: 6
  solver: {lr: 0.0164}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.2205}
  errors: [0.2316, 0.2125, 0.2188, 0.2178, 0.2254, 0.2114, 0.214, null, 0.2735, 0.2128, 0.2204]
- seed: 7
  solver: {lr: 0.0538}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 0.2152}
  errors: [0.2158, 0.2166, 0.2273, 0.2124, 0.213, null, 0.2227, 0.2135, 0.2183, 0.2186, 0.2384]
- seed: 8
  solver: {lr: 0.04576}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.2161}
  errors: [0.2418, 0.2138, 0.2194, 0.2146, 0.2262, 0.2128, 0.2131, null, 0.2321, 0.212, 0.2155]
- seed: 9
  solver: {lr: 0.01768}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.2168}
  errors: [0.2193, 0.2143, 0.211, 0.2258, 0.2155, 0.2192, 0.2093, 0.2395, null, 0.2131, 0.2138]
