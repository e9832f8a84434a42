format: 2
solver: {lr: 0.4031, dual_lr: 2.074, rho: 12.19}
provenance:
  study: 76d245f49fba552f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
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
  solver: {lr: 0.3758, dual_lr: 9.806, rho: 49.35}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 108.9}
  errors: [123.3, null, 175.4, null, null, 102.2, 143.1, null, 111.2, null, 163.7]
- seed: 1
  solver: {lr: 0.331, dual_lr: 0.2929, rho: 1.478}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 100.9}
  errors: [null, 107.9, 160.3, null, 125.2, null, 188.4, 113.9, null, null, 140.3]
- seed: 2
  solver: {lr: 0.2964, dual_lr: 0.9354, rho: 6.602}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 105.5}
  errors: [203.4, 117.4, 183.5, 115.5, 179.0, null, 123.8, null, 193.9, 121.6, 129.2]
- seed: 3
  solver: {lr: 0.4451, dual_lr: 0.3088, rho: 0.05836}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 92.79}
  errors: [null, 221.9, 132.7, 181.2, 130.0, 175.4, null, null, 128.7, 233.3, 124.7]
- seed: 4
  solver: {lr: 0.1575, dual_lr: 0.7489, rho: 0.04692}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 96.59}
  errors: [207.0, 123.2, 139.6, null, 166.2, 122.3, null, 147.7, 217.0, null, 192.2]
- seed: 5
  solver: {lr: 0.08419, dual_lr: 0.2219, rho: 0.2622}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 103.6}
  errors: [147.8, null, 205.9, 129.5, null, null, 159.6, null, 189.0, 128.4, 220.9]
- seed: 6
  solver: {lr: 0.1823, dual_lr: 0.9119, rho: 1.28}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 111.0}
  errors: [138.0, 128.3, 181.2, 128.0, 189.3, null, 221.1, null, null, null, 175.6]
- seed: 7
  solver: {lr: 0.3962, dual_lr: 1.397, rho: 14.43}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 103.3}
  errors: [179.0, 115.1, 205.4, null, null, 115.6, 175.2, null, 130.7, null, 194.2]
- seed: 8
  solver: {lr: 0.1566, dual_lr: 0.2729, rho: 0.2827}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 98.76}
  errors: [124.0, 185.7, 133.2, null, null, 224.4, null, 193.5, 123.9, 180.4, null]
- seed: 9
  solver: {lr: 0.4031, dual_lr: 2.074, rho: 12.19}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 115.7}
  errors: [153.0, 104.2, null, null, 177.6, null, 144.7, 105.5, 157.7, null, 109.9]
