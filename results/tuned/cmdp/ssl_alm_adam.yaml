format: 2
solver: {lr: 0.8159, dual_lr: 4.258, rho: 34.27}
provenance:
  study: dc0d6d1a1d2b1a5e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1205, dual_lr: 0.1208, rho: 0.3152}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: -12.7}
  errors: [null, -5.945, null, null, null, -8.65, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.09757, dual_lr: 0.2516, rho: 0.001281}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: false, error: -12.76}
  errors: [null, null, -9.313, null, -8.01, null, null, null, -6.732, null, null]
- seed: 2
  solver: {lr: 0.2793, dual_lr: 4.606, rho: 0.002679}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: -12.85}
  errors: [null, null, null, null, null, -9.45, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.2732, dual_lr: 1.738, rho: 1.09}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: -11.49}
  errors: [null, -8.073, null, null, null, null, null, -9.696, null, null, null]
- seed: 4
  solver: {lr: 0.4918, dual_lr: 1.545, rho: 0.3768}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: -11.01}
  errors: [null, null, -9.503, null, -9.36, null, null, null, -5.976, null, null]
- seed: 5
  solver: {lr: 0.8159, dual_lr: 4.258, rho: 34.27}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: -11.55}
  errors: [null, null, null, null, null, null, null, null, -9.858, null, null]
- seed: 6
  solver: {lr: 0.6672, dual_lr: 1.021, rho: 2.048}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: -10.2}
  errors: [null, -9.649, null, null, null, null, null, -9.715, null, -9.053, -5.215]
- seed: 7
  solver: {lr: 0.5753, dual_lr: 4.068, rho: 0.3625}
  seeds: [8000]
  best_trial: 13
  untuned: {solved: false, error: -10.74}
  errors: [null, null, null, -6.263, null, -9.236, null, null, null, -9.55, null]
- seed: 8
  solver: {lr: 0.1105, dual_lr: 2.401, rho: 0.003504}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: -12.21}
  errors: [null, null, -6.798, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.6306, dual_lr: 0.5574, rho: 0.3758}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: -11.18}
  errors: [null, null, -9.483, null, null, null, null, null, -6.33, null, null]
