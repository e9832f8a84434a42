format: 2
solver: {proxy: false, lr: 0.001011, dual_lr: 0.1662}
provenance:
  study: f492f3ee119aaff3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.001057, dual_lr: 1.926}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: false, error: 0.2459}
  errors: [0.2534, null, null, 0.272, null, null, 0.2566, null, null, 0.4045, null]
- seed: 1
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.2278}
  errors: [null, null, 0.2778, null, 0.3801, 0.3953, 0.2348, null, null, 0.4028, null]
- seed: 2
  solver: {proxy: false, lr: 0.002613, dual_lr: 0.04163}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: true, error: 0.2364}
  errors: [0.2745, null, null, 0.3444, null, null, 0.2392, null, 0.3692, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.0002393, dual_lr: 0.005987}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 0.2077}
  errors: [0.4546, null, 0.2448, null, null, 0.2505, null, null, 0.435, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.2264}
  errors: [null, 0.2408, null, null, null, null, null, 0.2506, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.0005186, dual_lr: 0.0006314}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2085}
  errors: [null, 0.2462, null, null, 0.2295, 0.4465, null, 0.2462, 0.4343, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.001011, dual_lr: 0.1662}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.2397}
  errors: [0.4393, 0.4173, 0.4622, null, 0.4241, null, null, 0.2431, null, null, 0.2517]
- seed: 7
  solver: {proxy: false, lr: 0.001244, dual_lr: 0.09089}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.2076}
  errors: [0.2384, null, 0.2253, null, null, 0.2422, 0.4571, null, 0.2602, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.0006451, dual_lr: 0.06074}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: true, error: 0.2206}
  errors: [null, null, null, 0.3194, null, null, null, null, null, 0.2291, null]
- seed: 9
  solver: {proxy: true, lr: 0.0004058, dual_lr: 0.0007077}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.2233}
  errors: [null, null, 0.2279, null, null, null, null, null, null, null, null]
