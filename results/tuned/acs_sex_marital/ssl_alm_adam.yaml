format: 2
solver: {proxy: false, lr: 0.5937, dual_lr: 0.1389, rho: 0.04953}
provenance:
  study: ccf7da8ef18e9ab0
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
  solver: {proxy: false, lr: 0.5937, dual_lr: 0.1389, rho: 0.04953}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.372}
  errors: [0.287, null, null, 0.2992, 0.4328, null, null, null, null, 0.2846, 0.2896]
- seed: 1
  solver: {proxy: false, lr: 0.05904, dual_lr: 0.2997, rho: 0.04527}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: true, error: 0.3725}
  errors: [0.4281, null, null, 0.4, 0.3857, null, 0.4286, 0.4193, null, 0.3183, 0.395]
- seed: 2
  solver: {proxy: false, lr: 0.004642, dual_lr: 0.273, rho: 0.01013}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.368}
  errors: [null, null, null, null, 0.345, 0.3167, 0.4259, null, 0.4018, null, 0.3425]
- seed: 3
  solver: {proxy: true, lr: 0.4845, dual_lr: 0.018, rho: 0.01239}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.3419}
  errors: [null, 0.2887, null, 0.2908, null, null, 0.3459, 0.4337, 0.3929, 0.3605, null]
- seed: 4
  solver: {proxy: true, lr: 0.1088, dual_lr: 0.1124, rho: 0.002368}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.3622}
  errors: [0.3871, null, null, 0.4268, 0.2944, 0.2864, null, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.005837, dual_lr: 0.02063, rho: 0.006399}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.3587}
  errors: [0.2913, null, 0.4289, 0.3152, null, null, 0.3864, null, null, null, 0.2854]
- seed: 6
  solver: {proxy: false, lr: 0.6729, dual_lr: 0.03954, rho: 0.004039}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: true, error: 0.3724}
  errors: [null, 0.2911, null, null, null, 0.4062, 0.2878, 0.4227, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.005207, dual_lr: 0.03276, rho: 0.02399}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: true, error: 0.3705}
  errors: [null, null, 0.4283, null, null, 0.2827, null, 0.4189, 0.298, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.04287, dual_lr: 0.01787, rho: 0.08648}
  seeds: [9000]
  best_trial: 10
  untuned: {solved: false, error: 0.3347}
  errors: [null, null, null, 0.2921, null, null, 0.3056, null, 0.288, 0.3204, null]
- seed: 9
  solver: {proxy: false, lr: 0.3275, dual_lr: 0.0148, rho: 0.1627}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.3712}
  errors: [0.2842, 0.403, 0.4345, 0.2903, null, null, null, 0.3607, 0.4348, null, 0.3398]
