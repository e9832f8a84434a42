format: 2
solver: {lr: 0.06672, dual_lr: 5.757, rho: 0.1334}
provenance:
  study: 57e9765482d77c64
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 603f3023dcc96c50}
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
  solver: {lr: 0.1493, dual_lr: 6.277, rho: 0.04369}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: false, error: 0.5411}
  errors: [null, 0.3699, null, null, 0.2768, null, null, null, null, null, 0.337]
- seed: 1
  solver: {lr: 0.207, dual_lr: 3.635, rho: 0.03063}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: 0.5398}
  errors: [null, null, null, null, null, null, null, null, 0.3491, null, null]
- seed: 2
  solver: {lr: 0.01081, dual_lr: 6.378, rho: 0.01278}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.5392}
  errors: [null, null, null, null, null, null, null, null, 0.5294, null, null]
- seed: 3
  solver: {lr: 0.1089, dual_lr: 5.151, rho: 54.83}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.5312}
  errors: [null, null, 0.3137, null, 0.3383, null, null, 0.3866, null, null, 0.5075]
- seed: 4
  solver: {lr: 0.06672, dual_lr: 5.757, rho: 0.1334}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.5553}
  errors: [null, null, null, null, 0.3057, null, null, 0.3952, null, null, 0.3015]
- seed: 5
  solver: {lr: 0.06785, dual_lr: 2.769, rho: 1.15}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.5494}
  errors: [null, null, 0.4117, null, null, 0.3568, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.005259, dual_lr: 3.384, rho: 0.006927}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.5159}
  errors: [null, null, null, null, null, null, null, null, 0.4637, null, null]
- seed: 7
  solver: {lr: 0.2165, dual_lr: 20.99, rho: 0.009281}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.5681}
  errors: [null, null, null, null, null, 0.3025, null, null, 0.3965, null, null]
- seed: 8
  solver: {lr: 0.1368, dual_lr: 2.508, rho: 0.8027}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.5383}
  errors: [null, null, null, null, 0.3216, null, null, 0.3557, null, null, 0.3155]
- seed: 9
  solver: {lr: 0.06396, dual_lr: 17.72, rho: 1.371}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.5378}
  errors: [null, 0.4029, null, null, null, null, null, 0.3882, null, null, null]
