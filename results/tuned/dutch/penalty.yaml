format: 2
solver: {proxy: true, lr: 0.0007672, weight: 0.01328}
provenance:
  study: 43f5cc5ca802ac9a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.004577, weight: 0.01365}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.2882}
  errors: [null, 0.4166, null, 0.3552, 0.3133, 0.4578, null, 0.4575, 0.4466, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0008421, weight: 0.009276}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2487}
  errors: [null, null, 0.2383, 0.2259, 0.4395, null, null, 0.3289, null, null, 0.2844]
- seed: 2
  solver: {proxy: false, lr: 0.03136, weight: 0.01076}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 0.2481}
  errors: [null, 0.3796, null, 0.392, null, null, null, null, 0.2462, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.001014, weight: 0.02468}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.2585}
  errors: [0.3962, 0.3538, null, 0.38, null, 0.2408, null, 0.3595, 0.2706, null, 0.3087]
- seed: 4
  solver: {proxy: true, lr: 0.00255, weight: 0.01268}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 0.242}
  errors: [null, null, null, null, 0.3954, 0.3688, null, 0.4599, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.0007672, weight: 0.01328}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.3131}
  errors: [null, 0.3678, null, null, 0.2672, null, null, null, null, 0.2726, null]
- seed: 6
  solver: {proxy: true, lr: 0.000485, weight: 0.01442}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 0.3623}
  errors: [0.2299, null, null, null, 0.3602, 0.2451, null, 0.4262, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.002338, weight: 0.01848}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.2657}
  errors: [0.2517, null, null, 0.3449, null, 0.4361, null, 0.421, 0.2422, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.007602, weight: 0.02008}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: false, error: 0.2827}
  errors: [null, null, null, 0.3979, 0.3319, null, null, 0.2285, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.0008788, weight: 0.01618}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.2702}
  errors: [null, 0.2333, 0.4594, 0.3503, null, null, 0.2465, null, null, null, null]
