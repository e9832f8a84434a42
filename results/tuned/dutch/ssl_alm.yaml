format: 2
solver: {proxy: true, lr: 0.02568, dual_lr: 0.0003165, rho: 0.007814}
provenance:
  study: 977fefa0c197d8cc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.009203, dual_lr: 0.009255, rho: 0.2897}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.2938}
  errors: [null, null, null, 0.4428, 0.3781, 0.4622, null, null, null, 0.38, null]
- seed: 1
  solver: {proxy: true, lr: 0.02568, dual_lr: 0.0003165, rho: 0.007814}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.3092}
  errors: [0.3915, 0.3473, null, 0.4575, 0.2615, null, 0.2375, 0.4415, null, 0.2352, null]
- seed: 2
  solver: {proxy: true, lr: 0.01078, dual_lr: 0.0003, rho: 0.02315}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.4479}
  errors: [null, null, null, 0.4277, 0.236, null, 0.3722, 0.2351, 0.4007, null, 0.3806]
- seed: 3
  solver: {proxy: true, lr: 0.00846, dual_lr: 0.0001823, rho: 0.0428}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: true, error: 0.2628}
  errors: [null, null, null, 0.2503, 0.4008, null, 0.2832, 0.4476, null, null, 0.391]
- seed: 4
  solver: {proxy: false, lr: 0.02496, dual_lr: 0.0004034, rho: 0.009868}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.3312}
  errors: [null, null, 0.4194, 0.2794, null, 0.4259, 0.2622, null, 0.2347, null, 0.2271]
- seed: 5
  solver: {proxy: true, lr: 0.004982, dual_lr: 0.0002286, rho: 0.003432}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 0.3791}
  errors: [null, null, 0.2481, null, 0.4511, null, null, 0.2488, null, 0.2694, null]
- seed: 6
  solver: {proxy: false, lr: 0.005629, dual_lr: 0.0004712, rho: 0.002202}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.4602}
  errors: [null, 0.4047, 0.4559, null, null, 0.2336, null, null, 0.4586, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.2333, dual_lr: 0.0004487, rho: 0.02354}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 0.292}
  errors: [0.248, null, 0.4511, null, null, null, null, null, 0.2319, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.2511, dual_lr: 24.86, rho: 0.08031}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: true, error: 0.438}
  errors: [null, null, null, null, 0.4493, null, 0.3785, null, null, 0.2524, null]
- seed: 9
  solver: {proxy: false, lr: 0.2918, dual_lr: 0.00574, rho: 0.04678}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: true, error: 0.3185}
  errors: [null, 0.4584, 0.3778, 0.4324, null, 0.4271, null, null, 0.3722, null, 0.2422]
