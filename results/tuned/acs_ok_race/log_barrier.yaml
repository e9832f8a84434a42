format: 2
solver: {lr: 0.005308, steepness: 1.554, max_steepness: 114.8}
provenance:
  study: 84186c21f8ec5bae
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.005308, steepness: 1.554, max_steepness: 114.8}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.2188}
  errors: [null, null, 0.2147, null, null, 0.2188, null, 0.2703, null, null, null]
- seed: 1
  solver: {lr: 0.004008, steepness: 1.51, max_steepness: 69.08}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.2383}
  errors: [null, null, null, null, null, 0.2156, null, null, null, 0.2261, null]
- seed: 2
  solver: {lr: 0.01428, steepness: 0.8991, max_steepness: 16.33}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.2204}
  errors: [null, 0.227, null, null, null, null, 0.2252, 0.2259, 0.2295, null, null]
- seed: 3
  solver: {lr: 0.004506, steepness: 1.287, max_steepness: 242.4}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: true, error: 0.2377}
  errors: [null, null, null, 0.2621, null, null, 0.2268, null, null, null, null]
- seed: 4
  solver: {lr: 0.01064, steepness: 65.59, max_steepness: 20.21}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.2274}
  errors: [null, null, null, 0.2185, null, null, 0.2136, null, null, 0.2163, 0.2158]
- seed: 5
  solver: {lr: 0.003, steepness: 5.0, max_steepness: 100.0}
  seeds: [6000]
  best_trial: 1
  untuned: {solved: true, error: 0.2229}
  errors: [null, null, null, null, 0.2163, null, 0.2442, null, 0.2257, null, 0.2121]
- seed: 6
  solver: {lr: 0.004865, steepness: 2.219, max_steepness: 200.6}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.2266}
  errors: [0.2596, 0.2431, 0.2665, 0.2641, null, null, 0.2359, null, null, null, null]
- seed: 7
  solver: {lr: 0.006279, steepness: 2.687, max_steepness: 51.53}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.2254}
  errors: [null, 0.2121, null, 0.2342, null, null, 0.2125, 0.2176, null, 0.2237, null]
- seed: 8
  solver: {lr: 0.01086, steepness: 1.437, max_steepness: 1298.0}
  seeds: [9000]
  best_trial: 9
  untuned: {solved: true, error: 0.2249}
  errors: [0.2268, 0.2176, 0.2299, 0.2136, null, 0.2429, null, 0.2083, null, null, 0.2373]
- seed: 9
  solver: {lr: 0.025, steepness: 172.3, max_steepness: 7.683}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.2246}
  errors: [0.2143, null, 0.2085, null, null, 0.2491, null, null, null, 0.2346, 0.2185]
