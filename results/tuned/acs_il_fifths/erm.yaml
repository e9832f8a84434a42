format: 2
solver: {lr: 0.06562}
provenance:
  study: 080bb561b11719eb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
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
  solver: {lr: 0.1097}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.2283}
  errors: [0.2185, 0.2499, 0.2254, 0.2262, 0.2198, 0.2798, 0.2202, 0.2321, 0.2197, 0.2389, 0.2339]
- seed: 1
  solver: {lr: 0.06562}
  seeds: [2000]
  best_trial: 9
  untuned: {solved: false, error: 0.2217}
  errors: [0.2276, 0.2228, 0.2846, 0.2214, 0.2248, 0.2288, 0.2379, 0.2188, 0.2262, 0.2327, 0.2549]
- seed: 2
  solver: {lr: 0.1476}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: false, error: 0.2289}
  errors: [0.2263, 0.2529, 0.2316, 0.2305, 0.2266, 0.2974, 0.2238, 0.2347, 0.2248, 0.2412, 0.2347]
- seed: 3
  solver: {lr: 0.1129}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.2322}
  errors: [0.2254, 0.2359, 0.2427, 0.2239, 0.2331, 0.232, 0.2729, 0.2263, 0.2294, 0.2303, 0.253]
- seed: 4
  solver: {lr: 0.06062}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.2287}
  errors: [0.2194, 0.2903, 0.2205, 0.2292, 0.2175, 0.247, 0.2293, 0.2248, 0.2178, 0.2659, 0.2268]
- seed: 5
  solver: {lr: 0.03308}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.2226}
  errors: [0.2281, 0.2312, 0.2473, 0.2254, 0.2317, 0.2265, 0.2938, 0.2247, 0.2316, 0.2259, 0.2632]
- seed: 6
  solver: {lr: 0.04009}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.2266}
  errors: [0.2331, 0.221, 0.3122, 0.2228, 0.2265, 0.226, 0.2473, 0.2192, 0.2294, 0.2239, 0.2644]
- seed: 7
  solver: {lr: 0.07038}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.2291}
  errors: [0.2212, 0.282, 0.2291, 0.2312, 0.2209, 0.2416, 0.2376, 0.2266, 0.2211, 0.3477, 0.2253]
- seed: 8
  solver: {lr: 0.04942}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2319}
  errors: [0.235, 0.2337, 0.2543, 0.2288, 0.2328, 0.2408, 0.2416, 0.2269, 0.2378, 0.2286, 0.2613]
- seed: 9
  solver: {lr: 0.1916}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.2322}
  errors: [0.2249, 0.2338, 0.2417, 0.2192, 0.2327, 0.2207, 0.2543, 0.2216, 0.2293, 0.2196, 0.2491]
