format: 2
solver: {proxy: true, lr: 0.01933, dual_lr: 0.02, kp: 0.01617, nu: 0.2613}
provenance:
  study: 3da49fe0fd33da0f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.04143, dual_lr: 0.04274, kp: 0.0191, nu: 0.8289}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 0.377}
  errors: [null, 0.3873, 0.3263, null, 0.4047, null, 0.2875, null, 0.4316, 0.3341, null]
- seed: 1
  solver: {proxy: false, lr: 0.014, dual_lr: 0.04506, kp: 0.1479, nu: 0.1188}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.3629}
  errors: [0.3941, null, null, null, null, 0.3478, null, null, null, 0.302, null]
- seed: 2
  solver: {proxy: true, lr: 0.01933, dual_lr: 0.02, kp: 0.01617, nu: 0.2613}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: true, error: 0.3668}
  errors: [null, null, null, 0.2881, null, 0.3948, 0.3704, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.003879, dual_lr: 0.01908, kp: 0.08085, nu: 0.6495}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.3532}
  errors: [0.3519, null, null, null, null, 0.2882, 0.3269, null, null, 0.2981, 0.2921]
- seed: 4
  solver: {proxy: true, lr: 0.01889, dual_lr: 0.0306, kp: 0.04132, nu: 0.0709}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: true, error: 0.3958}
  errors: [0.2952, null, null, 0.3129, null, null, null, null, 0.3112, 0.3555, null]
- seed: 5
  solver: {proxy: false, lr: 0.001093, dual_lr: 0.2426, kp: 0.02041, nu: 0.6065}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 0.3609}
  errors: [null, 0.2871, null, null, 0.3646, null, null, null, null, null, 0.2838]
- seed: 6
  solver: {proxy: true, lr: 0.039, dual_lr: 0.01091, kp: 0.001325, nu: 0.0494}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.3666}
  errors: [0.4032, null, 0.3723, null, null, 0.4107, null, null, 0.2861, 0.375, null]
- seed: 7
  solver: {proxy: false, lr: 0.2552, dual_lr: 0.09322, kp: 0.01558, nu: 0.07979}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.3701}
  errors: [0.394, null, 0.3299, null, null, 0.3032, null, 0.3182, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.01636, dual_lr: 0.008114, kp: 0.00105, nu: 0.8365}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: true, error: 0.3442}
  errors: [null, null, 0.3083, 0.2908, null, 0.384, null, 0.2966, 0.3078, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.07625, dual_lr: 0.2912, kp: 0.009443, nu: 0.453}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 0.3213}
  errors: [0.2885, null, 0.293, null, null, 0.3128, null, 0.2902, 0.3964, 0.3281, 0.3202]
