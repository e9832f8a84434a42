format: 2
solver: {lr: 0.03295}
provenance:
  study: 16f5e24bca0d3e02
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.01834}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.2291}
  errors: [0.2156, 0.2206, 0.2362, 0.2076, 0.2219, 0.2139, 0.3078, 0.2106, 0.2151, null, 0.2239]
- seed: 1
  solver: {lr: 0.07062}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: false, error: 0.2177}
  errors: [0.2178, 0.2206, 0.2186, 0.2589, 0.2153, 0.2254, 0.2154, 0.3066, null, 0.2172, 0.213]
- seed: 2
  solver: {lr: 0.06005}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.2218}
  errors: [0.2168, 0.2184, 0.2127, null, null, 0.2135, 0.2099, 0.2353, 0.2111, 0.2166, 0.2138]
- seed: 3
  solver: {lr: 0.06261}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.2228}
  errors: [0.215, 0.2287, 0.2154, 0.3278, null, 0.2246, 0.2121, 0.2456, null, 0.2261, 0.2166]
- seed: 4
  solver: {lr: 0.1518}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.2166}
  errors: [0.21, 0.2761, 0.2124, 0.2153, 0.2087, 0.2231, 0.2512, 0.21, 0.2091, null, 0.2105]
- seed: 5
  solver: {lr: 0.1161}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.226}
  errors: [null, 0.2218, 0.2194, 0.2505, 0.2174, 0.2267, 0.2191, 0.3244, null, 0.2186, 0.2212]
- seed: 6
  solver: {lr: 0.03295}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2221}
  errors: [0.2251, 0.2203, 0.3039, 0.2157, 0.2209, null, 0.232, 0.2144, 0.2243, 0.2224, 0.242]
- seed: 7
  solver: {lr: 0.1}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.2192}
  errors: [0.2148, null, 0.2272, 0.2111, 0.2207, 0.218, 0.2431, 0.2141, 0.2177, 0.2254, 0.2375]
- seed: 8
  solver: {lr: 0.08985}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.2144}
  errors: [0.2791, 0.2127, 0.2216, 0.2159, 0.233, 0.2138, 0.2166, null, null, 0.2136, 0.226]
- seed: 9
  solver: {lr: 0.0398}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.2251}
  errors: [0.3245, 0.2178, 0.2183, 0.2169, 0.2191, 0.2175, 0.2165, null, 0.2411, 0.2171, 0.22]
