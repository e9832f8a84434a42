format: 2
solver: {lr: 0.5297, gamma: 0.3436, kappa: 0.882, min_multiplier: 0.1219}
provenance:
  study: e955398d274a73f7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.108, gamma: 0.3547, kappa: 0.9452, min_multiplier: 0.0002575}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 111.4}
  errors: [125.3, 100.8, 164.8, 102.5, 104.1, null, 139.6, 101.4, 151.8, 102.2, 175.7]
- seed: 1
  solver: {lr: 0.5297, gamma: 0.3436, kappa: 0.882, min_multiplier: 0.1219}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: 103.9}
  errors: [143.4, 108.8, 191.1, 111.3, 116.3, 127.3, 171.2, 109.7, 156.1, 108.3, 184.7]
- seed: 2
  solver: {lr: 0.2396, gamma: 0.1284, kappa: 0.8151, min_multiplier: 0.00012}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 108.1}
  errors: [178.1, 115.2, 201.7, 148.5, 121.6, 116.0, 174.2, 115.6, 149.2, null, 197.7]
- seed: 3
  solver: {lr: 0.7926, gamma: 0.8222, kappa: 0.9914, min_multiplier: 0.00116}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 94.94}
  errors: [125.3, 132.3, 125.3, 190.8, 196.1, 160.2, 126.5, 220.1, 124.8, 135.0, 125.7]
- seed: 4
  solver: {lr: 0.3343, gamma: 0.6116, kappa: 0.9987, min_multiplier: 3.509e-05}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 98.68}
  errors: [128.2, 122.1, 176.7, 153.5, 149.0, 121.2, 213.7, 124.1, 126.2, 121.5, 188.4]
- seed: 5
  solver: {lr: 0.8167, gamma: 0.5997, kappa: 0.9106, min_multiplier: 3.14e-05}
  seeds: [6000]
  best_trial: 5
  untuned: {solved: false, error: 107.4}
  errors: [169.0, 129.0, 132.9, 129.0, 210.7, 173.9, 153.4, 132.1, 188.4, 129.6, 136.8]
- seed: 6
  solver: {lr: 0.9056, gamma: 0.135, kappa: 0.9959, min_multiplier: 0.02211}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: 114.0}
  errors: [143.1, 164.2, 183.5, 127.2, 156.3, null, 221.7, 129.3, 152.8, 126.3, 162.1]
- seed: 7
  solver: {lr: 0.3581, gamma: 0.2582, kappa: 0.9154, min_multiplier: 0.01546}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 105.5}
  errors: [148.7, 157.1, 115.7, 121.5, 116.8, 194.2, 115.3, 167.4, 117.1, 175.3, 115.7]
- seed: 8
  solver: {lr: 0.3723, gamma: 0.676, kappa: 0.9833, min_multiplier: 0.01594}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 100.5}
  errors: [216.3, 180.4, 155.8, 123.1, 176.8, 123.8, 127.6, 121.5, 228.5, 127.4, 162.0]
- seed: 9
  solver: {lr: 0.9151, gamma: 0.2844, kappa: 0.8572, min_multiplier: 0.8008}
  seeds: [10000]
  best_trial: 10
  untuned: {solved: false, error: 118.4}
  errors: [102.7, 114.5, 150.5, 151.1, 102.9, 121.1, 105.1, 186.1, 102.6, 135.5, 103.8]
