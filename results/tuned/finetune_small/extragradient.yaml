format: 2
solver: {lr: 0.227, dual_lr: 0.3435}
provenance:
  study: 2e00d2af50a6b6ca
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.288, dual_lr: 8.041}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 132.6}
  errors: [100.6, 154.1, null, 181.7, 104.5, null, 103.5, 162.2, null, 111.1, null]
- seed: 1
  solver: {lr: 0.172, dual_lr: 1.247}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 122.1}
  errors: [112.6, null, 172.3, 104.6, 163.0, null, 192.8, null, null, null, 144.4]
- seed: 2
  solver: {lr: 0.1777, dual_lr: 2.444}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: 125.8}
  errors: [null, null, 176.1, null, 135.1, null, 204.8, 112.6, null, null, 147.6]
- seed: 3
  solver: {lr: 0.5249, dual_lr: 5.24}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 111.8}
  errors: [171.2, null, null, null, 229.4, null, 134.2, null, 208.6, 132.3, null]
- seed: 4
  solver: {lr: 0.09531, dual_lr: 2.276}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 115.9}
  errors: [179.1, 118.7, 220.2, null, null, null, 190.7, null, 129.8, null, 211.2]
- seed: 5
  solver: {lr: 0.06429, dual_lr: 5.055}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 128.5}
  errors: [218.2, null, 137.5, null, 182.8, 127.3, null, 229.4, 228.3, null, 184.2]
- seed: 6
  solver: {lr: 0.1398, dual_lr: 0.2691}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 132.9}
  errors: [124.6, 195.4, null, 229.2, null, null, 124.9, 205.3, null, 142.6, null]
- seed: 7
  solver: {lr: 0.227, dual_lr: 0.3435}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 126.1}
  errors: [120.0, null, 192.0, 110.8, 183.1, null, 212.0, null, null, null, 166.6]
- seed: 8
  solver: {lr: 0.161, dual_lr: 5.407}
  seeds: [9000]
  best_trial: 4
  untuned: {solved: false, error: 119.4}
  errors: [null, null, 116.8, 208.3, 119.4, 151.9, null, 232.6, null, null, null]
- seed: 9
  solver: {lr: 0.08542, dual_lr: 1.989}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 133.9}
  errors: [null, null, 169.3, null, 121.5, null, 193.1, 98.17, null, null, 137.5]
