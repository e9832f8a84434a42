format: 2
solver: {proxy: true, lr: 0.0003461, dual_lr: 0.01825, rho: 0.4583}
provenance:
  study: c0dcf307b2f84c32
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.008579, dual_lr: 0.01149, rho: 0.0196}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.3676}
  errors: [null, 0.3396, null, null, null, null, null, null, null, 0.338, null]
- seed: 1
  solver: {proxy: true, lr: 0.005966, dual_lr: 0.001388, rho: 2.808}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.3344}
  errors: [null, null, null, null, null, null, null, 0.3974, null, 0.3898, null]
- seed: 2
  solver: {proxy: true, lr: 0.006509, dual_lr: 0.07917, rho: 1.383}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, 0.3537, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.04782, dual_lr: 0.002752, rho: 5.772}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.3433}
  errors: [null, null, null, null, 0.3607, null, 0.3407, null, 0.3488, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.2022, dual_lr: 0.1103, rho: 2.882}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.336}
  errors: [null, null, 0.3364, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.003643, dual_lr: 0.001955, rho: 9.148}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3425}
  errors: [null, null, null, null, null, null, 0.3612, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.0003461, dual_lr: 0.01825, rho: 0.4583}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: 0.3571}
  errors: [null, null, 0.3256, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.4028, dual_lr: 0.2556, rho: 0.1392}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3352}
  errors: [null, null, null, null, null, null, null, 0.3251, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.001553, dual_lr: 0.00104, rho: 1.07}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.3287}
  errors: [null, null, null, 0.3494, null, 0.3499, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.1752, dual_lr: 0.08783, rho: 2.15}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.3336}
  errors: [null, null, null, 0.3494, null, null, null, 0.432, null, null, null]
