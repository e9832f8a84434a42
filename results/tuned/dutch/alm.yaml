format: 2
solver: {proxy: false, lr: 0.01147, dual_lr: 0.03551, rho: 0.02925}
provenance:
  study: aee5c426dbb3b244
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.0009442, dual_lr: 0.01013, rho: 0.01087}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.2347}
  errors: [null, 0.2991, null, null, 0.2253, 0.2308, 0.4366, 0.4415, 0.2518, null, 0.24]
- seed: 1
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01, rho: 1.0}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2297}
  errors: [null, null, null, 0.2704, 0.3746, null, null, 0.2333, 0.4361, null, 0.4178]
- seed: 2
  solver: {proxy: false, lr: 0.01273, dual_lr: 0.004074, rho: 0.1891}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.2294}
  errors: [null, 0.3487, null, 0.2321, null, 0.3507, 0.2718, 0.4575, null, 0.4336, null]
- seed: 3
  solver: {proxy: false, lr: 0.001514, dual_lr: 0.09027, rho: 5.176}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.2437}
  errors: [0.3723, null, null, 0.4506, null, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.002736, dual_lr: 0.0004797, rho: 0.4619}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.2372}
  errors: [0.2439, null, null, 0.2348, null, 0.253, null, 0.2721, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.00121, dual_lr: 0.007859, rho: 0.07754}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: true, error: 0.2246}
  errors: [0.2395, null, null, null, 0.2369, null, null, 0.3714, null, 0.4429, 0.2284]
- seed: 6
  solver: {proxy: true, lr: 0.01693, dual_lr: 0.0006082, rho: 0.01494}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.2355}
  errors: [null, 0.2357, null, null, 0.438, null, 0.3509, 0.3592, 0.2269, null, 0.4346]
- seed: 7
  solver: {proxy: false, lr: 0.01147, dual_lr: 0.03551, rho: 0.02925}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: true, error: 0.2495}
  errors: [null, null, null, 0.438, 0.2319, 0.446, null, null, 0.4512, 0.4528, 0.2225]
- seed: 8
  solver: {proxy: false, lr: 0.001164, dual_lr: 0.007114, rho: 0.2134}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.2344}
  errors: [0.2335, 0.3064, 0.3904, null, 0.2628, null, null, 0.266, null, 0.4414, null]
- seed: 9
  solver: {proxy: false, lr: 0.003115, dual_lr: 6.41, rho: 0.01069}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: true, error: 0.2284}
  errors: [0.4483, null, 0.4368, null, 0.2808, null, null, 0.2353, null, 0.2532, null]
