format: 2
solver: {proxy: true, lr: 0.01079, dual_lr: 0.000502, kp: 0.01026, nu: 0.06549}
provenance:
  study: fcd630864f1eceec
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
  solver: {proxy: false, lr: 0.002989, dual_lr: 0.008234, kp: 0.01033, nu: 0.5256}
  seeds: [1000]
  best_trial: 8
  untuned: {solved: true, error: 0.4425}
  errors: [0.2292, null, null, 0.4289, 0.3807, null, 0.2275, null, 0.3581, 0.239, null]
- seed: 1
  solver: {proxy: false, lr: 0.000825, dual_lr: 0.03445, kp: 0.05725, nu: 0.5156}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: true, error: 0.3944}
  errors: [0.4586, 0.2371, 0.3455, null, null, 0.3976, null, 0.2386, 0.3158, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.01502, dual_lr: 0.01118, kp: 0.02996, nu: 0.5769}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: true, error: 0.4618}
  errors: [null, null, 0.4431, null, 0.3398, 0.2448, null, null, 0.231, null, 0.3829]
- seed: 3
  solver: {proxy: false, lr: 0.003, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: true, error: 0.3877}
  errors: [null, null, null, null, null, null, 0.4049, null, null, null, 0.4123]
- seed: 4
  solver: {proxy: true, lr: 0.002052, dual_lr: 0.001313, kp: 0.005205, nu: 0.1818}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: true, error: 0.3897}
  errors: [0.2237, null, null, 0.3808, null, 0.4113, 0.4491, null, null, 0.2239, null]
- seed: 5
  solver: {proxy: true, lr: 0.0007335, dual_lr: 0.00498, kp: 0.01346, nu: 0.09931}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: true, error: 0.4309}
  errors: [null, null, 0.2404, 0.3741, null, 0.2305, 0.4266, null, 0.3225, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.03532, dual_lr: 0.09735, kp: 0.001202, nu: 0.6021}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.4613}
  errors: [0.2427, 0.4317, null, 0.4426, null, null, 0.4182, 0.4226, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.07512, dual_lr: 4.954, kp: 5.1, nu: 0.7772}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: true, error: 0.4158}
  errors: [null, 0.4506, null, null, 0.2398, 0.3847, null, 0.2239, 0.3865, 0.4493, null]
- seed: 8
  solver: {proxy: true, lr: 0.01079, dual_lr: 0.000502, kp: 0.01026, nu: 0.06549}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.4109}
  errors: [null, 0.2312, null, null, 0.2248, null, null, null, 0.2295, null, 0.4461]
- seed: 9
  solver: {proxy: false, lr: 0.003163, dual_lr: 0.05167, kp: 0.03062, nu: 0.17}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: true, error: 0.464}
  errors: [null, null, null, 0.2368, 0.2336, 0.4416, 0.2294, 0.3611, null, 0.3417, 0.2503]
