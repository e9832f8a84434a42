format: 2
solver: {proxy: false, lr: 0.000727, steepness: 16.98, max_steepness: 42.49}
provenance:
  study: 2c6802e4d4c6556e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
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
  solver: {proxy: false, lr: 0.0003245, steepness: 3.475, max_steepness: 295.8}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: true, error: 0.4035}
  errors: [0.4549, null, 0.4489, 0.3507, 0.3387, 0.3327, null, 0.2565, 0.2685, null, 0.3768]
- seed: 1
  solver: {proxy: false, lr: 0.7955, steepness: 7.461, max_steepness: 2888.0}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: true, error: 0.3559}
  errors: [0.2886, null, 0.3707, null, 0.3808, 0.2766, 0.477, 0.3547, null, 0.4669, 0.4569]
- seed: 2
  solver: {proxy: true, lr: 0.004297, steepness: 0.8898, max_steepness: 32.85}
  seeds: [3000]
  best_trial: 11
  untuned: {solved: true, error: 0.4135}
  errors: [null, 0.3287, 0.3146, 0.3647, null, null, 0.2866, 0.4329, 0.3447, 0.2705, null]
- seed: 3
  solver: {proxy: false, lr: 0.0003651, steepness: 5.494, max_steepness: 12.33}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.3108}
  errors: [0.2585, 0.2926, 0.2345, 0.2485, null, 0.2866, null, 0.4629, 0.3106, null, 0.2385]
- seed: 4
  solver: {proxy: false, lr: 0.001034, steepness: 20.5, max_steepness: 147.0}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.3709}
  errors: [0.3647, 0.4048, 0.3166, null, 0.2986, 0.2625, null, 0.4108, null, 0.2866, 0.2745]
- seed: 5
  solver: {proxy: false, lr: 0.01909, steepness: 7.77, max_steepness: 8.726}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.4185}
  errors: [null, 0.3607, 0.3828, null, null, 0.2846, 0.4549, null, 0.3206, null, 0.3627]
- seed: 6
  solver: {proxy: false, lr: 0.001882, steepness: 45.96, max_steepness: 25.05}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: true, error: 0.3484}
  errors: [0.3567, null, 0.4048, 0.3006, null, null, 0.3968, 0.2204, null, null, 0.3567]
- seed: 7
  solver: {proxy: false, lr: 0.002144, steepness: 3.725, max_steepness: 21.12}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 0.4085}
  errors: [null, 0.4269, null, 0.3287, 0.4048, 0.3206, 0.3727, null, null, 0.4289, null]
- seed: 8
  solver: {proxy: false, lr: 0.006593, steepness: 0.6898, max_steepness: 376.6}
  seeds: [9000]
  best_trial: 2
  untuned: {solved: true, error: 0.3659}
  errors: [0.2385, 0.3407, 0.4449, null, 0.2405, null, 0.3888, 0.3307, null, 0.2465, null]
- seed: 9
  solver: {proxy: false, lr: 0.000727, steepness: 16.98, max_steepness: 42.49}
  seeds: [10000]
  best_trial: 9
  untuned: {solved: true, error: 0.4261}
  errors: [null, null, 0.4028, null, 0.3327, null, 0.3587, 0.2425, 0.2926, 0.4028, null]
