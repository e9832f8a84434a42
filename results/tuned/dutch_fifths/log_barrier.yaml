format: 2
solver: {proxy: false, lr: 0.01276, steepness: 38.54, max_steepness: 135.1}
provenance:
  study: 75a5b7910b46d428
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    steepness: [0.03, 300.0]
    max_steepness: [0.3, 3000.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.004296, steepness: 28.93, max_steepness: 179.8}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.3399}
  errors: [0.349, 0.2852, 0.4546, 0.2907, null, null, 0.3586, 0.3189, 0.3979, 0.3311, null]
- seed: 1
  solver: {proxy: false, lr: 0.01398, steepness: 29.42, max_steepness: 30.71}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.3275}
  errors: [0.3164, null, null, null, null, 0.4112, null, 0.3475, 0.3548, null, 0.3237]
- seed: 2
  solver: {proxy: true, lr: 0.08008, steepness: 33.43, max_steepness: 114.3}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.3317}
  errors: [0.3405, 0.309, 0.2676, null, null, null, 0.3234, 0.2571, null, 0.3117, 0.4189]
- seed: 3
  solver: {proxy: false, lr: 0.00286, steepness: 185.9, max_steepness: 46.03}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.3405}
  errors: [null, 0.3803, null, null, 0.2661, null, 0.4483, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.005822, steepness: 149.0, max_steepness: 609.1}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.3368}
  errors: [null, 0.2295, null, null, null, 0.3168, 0.4381, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.04793, steepness: 129.8, max_steepness: 18.62}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.3401}
  errors: [null, 0.4142, null, null, 0.2734, null, 0.3788, null, 0.3644, 0.3237, null]
- seed: 6
  solver: {proxy: false, lr: 0.003288, steepness: 181.9, max_steepness: 708.4}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.3437}
  errors: [null, 0.3807, 0.3555, null, 0.3569, null, 0.3885, null, null, 0.2446, 0.2644]
- seed: 7
  solver: {proxy: false, lr: 0.006843, steepness: 28.67, max_steepness: 981.1}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: true, error: 0.3387}
  errors: [null, null, null, 0.2541, 0.4167, null, null, 0.3015, 0.346, null, 0.3379]
- seed: 8
  solver: {proxy: false, lr: 0.009179, steepness: 46.82, max_steepness: 502.2}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: true, error: 0.3313}
  errors: [null, 0.4254, 0.3682, null, 0.2659, null, 0.2391, 0.4131, null, 0.4041, 0.3024]
- seed: 9
  solver: {proxy: false, lr: 0.01276, steepness: 38.54, max_steepness: 135.1}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: true, error: 0.3316}
  errors: [0.4484, null, null, 0.3688, 0.34, 0.2896, null, null, null, 0.2805, 0.3461]
