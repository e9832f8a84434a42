format: 2
solver: {lr: 0.1658, dual_lr: 1.386, kp: 0.05676, nu: 0.1318}
provenance:
  study: 82aeed47c7413f0a
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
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
  solver: {lr: 0.1658, dual_lr: 1.386, kp: 0.05676, nu: 0.1318}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 104.3}
  errors: [null, 179.1, 97.86, 155.5, null, 156.4, null, null, 98.97, 171.8, null]
- seed: 1
  solver: {lr: 0.06169, dual_lr: 1.177, kp: 0.004023, nu: 0.4358}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 95.14}
  errors: [null, 113.6, 111.1, 176.4, 173.3, 106.3, null, 148.3, 117.7, 154.6, 104.6]
- seed: 2
  solver: {lr: 0.02382, dual_lr: 2.257, kp: 13.49, nu: 0.0637}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 101.1}
  errors: [null, null, 169.0, null, 136.8, null, 201.0, 121.9, null, null, 160.4]
- seed: 3
  solver: {lr: 0.01959, dual_lr: 1.146, kp: 0.07438, nu: 0.7012}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 89.22}
  errors: [null, 135.9, null, 208.6, null, null, null, 152.3, null, 176.1, 139.9]
- seed: 4
  solver: {lr: 0.08386, dual_lr: 0.1493, kp: 0.02838, nu: 0.2034}
  seeds: [5000]
  best_trial: 13
  untuned: {solved: false, error: 91.89}
  errors: [202.7, null, null, 120.7, 171.0, null, 128.7, null, 215.1, 118.3, 178.4]
- seed: 5
  solver: {lr: 0.02798, dual_lr: 0.1924, kp: 2.759, nu: 0.1864}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 99.16}
  errors: [null, 164.5, 172.0, 125.8, null, 150.4, 217.4, null, 134.6, 127.6, 198.9]
- seed: 6
  solver: {lr: 0.1217, dual_lr: 2.515, kp: 0.6732, nu: 0.2917}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: false, error: 105.1}
  errors: [null, 218.5, 122.9, 169.8, 122.6, 171.5, 162.0, null, 140.1, 201.2, null]
- seed: 7
  solver: {lr: 0.04781, dual_lr: 0.1681, kp: 29.18, nu: 0.6944}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 98.4}
  errors: [110.9, 166.5, null, null, null, 200.5, null, null, 112.8, 145.8, null]
- seed: 8
  solver: {lr: 0.03122, dual_lr: 0.2135, kp: 0.3591, nu: 0.9249}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 93.13}
  errors: [136.9, null, null, 218.1, null, 122.0, 115.9, 173.3, null, 150.6, null]
- seed: 9
  solver: {lr: 0.08048, dual_lr: 0.02836, kp: 20.19, nu: 0.5248}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 111.1}
  errors: [98.64, 178.1, null, 111.9, 99.06, 149.3, null, 101.4, null, 188.6, null]
