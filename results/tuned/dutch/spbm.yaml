format: 2
solver: {proxy: true, lr: 0.00347, gamma: 0.7191, kappa: 0.9366, min_multiplier: 0.001806}
provenance:
  study: f2bd55ebcfc5a975
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.2052, gamma: 0.5645, kappa: 0.8348, min_multiplier: 0.000497}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.2341}
  errors: [null, null, null, 0.2302, null, 0.4153, 0.2503, 0.2276, null, 0.2799, 0.223]
- seed: 1
  solver: {proxy: false, lr: 0.04451, gamma: 0.2828, kappa: 0.8551, min_multiplier: 0.0001958}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2179}
  errors: [0.247, null, 0.2304, null, null, 0.236, 0.4251, 0.2309, 0.4452, 0.2254, null]
- seed: 2
  solver: {proxy: true, lr: 0.03169, gamma: 0.4528, kappa: 0.8847, min_multiplier: 0.004189}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.2269}
  errors: [0.2319, 0.2328, null, null, 0.2245, null, 0.2303, 0.2231, null, 0.2366, 0.4461]
- seed: 3
  solver: {proxy: true, lr: 0.0276, gamma: 0.4859, kappa: 0.8428, min_multiplier: 0.001119}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.2237}
  errors: [null, 0.2378, 0.3954, null, null, 0.4244, 0.2303, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.2096, gamma: 0.2114, kappa: 0.9814, min_multiplier: 0.002786}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.2284}
  errors: [0.2326, null, 0.4323, 0.2358, 0.228, null, 0.2591, 0.2262, 0.4367, null, 0.2267]
- seed: 5
  solver: {proxy: true, lr: 0.0006853, gamma: 0.5438, kappa: 0.8614, min_multiplier: 0.0063}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.2208}
  errors: [0.2286, 0.3655, 0.2321, null, 0.3376, 0.2285, 0.24, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.00347, gamma: 0.7191, kappa: 0.9366, min_multiplier: 0.001806}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.2388}
  errors: [0.4521, 0.2325, 0.435, 0.459, 0.2337, 0.2271, null, 0.2363, null, 0.2268, 0.2423]
- seed: 7
  solver: {proxy: false, lr: 0.0225, gamma: 0.2861, kappa: 0.9438, min_multiplier: 0.004971}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.2221}
  errors: [null, null, 0.4604, null, 0.2447, 0.2294, 0.2499, null, 0.288, null, 0.4199]
- seed: 8
  solver: {proxy: true, lr: 0.3449, gamma: 0.4297, kappa: 0.9499, min_multiplier: 0.002694}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.214}
  errors: [0.2302, 0.2273, 0.3293, null, 0.4562, 0.2333, 0.2277, null, null, 0.2341, 0.4059]
- seed: 9
  solver: {proxy: false, lr: 0.001804, gamma: 0.5644, kappa: 0.8739, min_multiplier: 0.006797}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.2213}
  errors: [0.2241, null, 0.2226, 0.2262, null, 0.234, null, null, null, 0.4175, 0.2502]
