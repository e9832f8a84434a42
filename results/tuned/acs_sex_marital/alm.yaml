format: 2
solver: {proxy: true, lr: 0.1103, dual_lr: 0.04327, rho: 0.04777}
provenance:
  study: 393002f4871a6184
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
  solver: {proxy: true, lr: 0.0862, dual_lr: 0.009906, rho: 0.001255}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.3047}
  errors: [null, null, 0.4275, 0.2935, null, null, 0.3292, 0.3822, 0.401, null, 0.2939]
- seed: 1
  solver: {proxy: false, lr: 0.006919, dual_lr: 0.01265, rho: 0.1477}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2812}
  errors: [0.3753, null, 0.3772, 0.3758, 0.3167, null, 0.4045, null, 0.3073, null, 0.2896]
- seed: 2
  solver: {proxy: true, lr: 0.008934, dual_lr: 0.06165, rho: 0.05998}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.2794}
  errors: [null, 0.3931, 0.3539, null, null, 0.289, null, 0.3954, 0.2956, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.002657, dual_lr: 0.06607, rho: 0.4347}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.2813}
  errors: [0.3915, null, null, 0.3705, null, null, 0.3808, null, 0.3281, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.002437, dual_lr: 0.01055, rho: 0.03963}
  seeds: [5000]
  best_trial: 9
  untuned: {solved: false, error: 0.2822}
  errors: [0.3414, 0.2991, null, 0.3193, null, 0.4336, 0.4044, 0.2851, null, 0.3876, null]
- seed: 5
  solver: {proxy: true, lr: 0.06215, dual_lr: 0.0128, rho: 0.003053}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.2816}
  errors: [null, 0.2844, 0.3059, null, null, 0.3427, null, 0.4085, 0.3877, 0.32, null]
- seed: 6
  solver: {proxy: false, lr: 0.0209, dual_lr: 0.007195, rho: 0.001196}
  seeds: [7000]
  best_trial: 10
  untuned: {solved: false, error: 0.2877}
  errors: [null, null, 0.3298, 0.3102, 0.3897, 0.3281, null, 0.3932, 0.2839, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.03706, dual_lr: 0.149, rho: 0.3768}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: false, error: 0.2898}
  errors: [null, null, 0.3218, null, 0.3569, 0.284, null, 0.3484, 0.2862, null, 0.4059]
- seed: 8
  solver: {proxy: true, lr: 0.1103, dual_lr: 0.04327, rho: 0.04777}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.2763}
  errors: [null, 0.2911, 0.3867, null, null, null, null, null, 0.3542, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.1954, dual_lr: 0.006066, rho: 0.1391}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.2858}
  errors: [null, null, null, 0.3518, 0.2998, 0.326, null, null, null, null, 0.3159]
