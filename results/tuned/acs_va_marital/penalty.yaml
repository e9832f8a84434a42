format: 2
solver: {lr: 0.06919, weight: 0.8501}
provenance:
  study: 84715724bcaceae9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.06919, weight: 0.8501}
  seeds: [1000]
  best_trial: 15
  untuned: {solved: true, error: 0.2168}
  errors: [0.2395, null, null, null, null, 0.2116, 0.2193, null, null, 0.2771, null]
- seed: 1
  solver: {lr: 0.04442, weight: 0.5444}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: true, error: 0.2161}
  errors: [null, null, 0.2143, 0.2378, 0.4036, 0.2112, 0.2702, null, null, 0.2363, null]
- seed: 2
  solver: {lr: 0.007347, weight: 0.6222}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.2186}
  errors: [0.2787, null, 0.2222, null, null, 0.2115, 0.2238, null, null, 0.2933, null]
- seed: 3
  solver: {lr: 0.008055, weight: 1.062}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.2131}
  errors: [0.2291, null, 0.2313, 0.2201, null, null, 0.2291, null, null, null, null]
- seed: 4
  solver: {lr: 0.08195, weight: 0.7274}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.2139}
  errors: [null, null, 0.2257, 0.3492, 0.2309, 0.371, null, 0.2106, 0.2361, null, null]
- seed: 5
  solver: {lr: 0.09412, weight: 1.326}
  seeds: [6000]
  best_trial: 4
  untuned: {solved: true, error: 0.2136}
  errors: [null, null, 0.2084, 0.2271, null, null, 0.2194, null, null, 0.2257, null]
- seed: 6
  solver: {lr: 0.009163, weight: 0.823}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.2165}
  errors: [null, 0.2447, 0.2452, null, 0.2213, null, 0.2252, 0.3859, null, null, 0.2383]
- seed: 7
  solver: {lr: 0.007452, weight: 2.111}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.2142}
  errors: [null, 0.2184, null, null, null, 0.2178, null, 0.2381, null, null, 0.2938]
- seed: 8
  solver: {lr: 0.007339, weight: 2.577}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.2162}
  errors: [null, null, null, 0.221, null, 0.2301, null, null, null, 0.2127, null]
- seed: 9
  solver: {lr: 0.05056, weight: 0.9582}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.2158}
  errors: [0.2257, null, null, 0.2182, null, 0.2248, null, null, 0.2034, 0.2204, null]
