format: 2
solver: {lr: 0.1097}
provenance:
  study: 695379eabc8a965b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 1703b720262dbe24, problem: 458cb087ef744e02}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1911}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 89.99}
  errors: [76.61, 71.0, 136.9, 70.73, 91.89, 70.24, 173.8, 72.53, 73.78, 71.95, 111.3]
- seed: 1
  solver: {lr: 0.07893}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: false, error: 81.42}
  errors: [78.0, 93.94, 78.22, 179.8, 78.03, 81.34, 77.66, 135.2, 77.88, 109.9, 79.41]
- seed: 2
  solver: {lr: 0.1873}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: false, error: 87.52}
  errors: [93.66, 84.34, 173.3, 84.18, 121.3, 84.25, 202.3, 86.58, 89.52, 85.03, 145.9]
- seed: 3
  solver: {lr: 0.188}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 78.15}
  errors: [88.43, 228.2, 83.32, 116.0, 85.36, 180.4, 84.92, 93.45, 87.19, 210.6, 84.44]
- seed: 4
  solver: {lr: 0.1484}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: false, error: 79.73}
  errors: [105.6, 84.29, 205.1, 86.81, 91.3, 84.27, 153.3, 84.88, 124.3, 83.9, 216.3]
- seed: 5
  solver: {lr: 0.04418}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 86.46}
  errors: [95.82, 209.2, 96.33, 115.0, 95.79, 155.9, 96.71, 99.66, 96.7, 222.8, 96.4]
- seed: 6
  solver: {lr: 0.2375}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 91.41}
  errors: [221.3, 95.05, 121.2, 92.31, 180.2, 92.84, 99.71, 93.02, 206.9, 93.66, 106.2]
- seed: 7
  solver: {lr: 0.3251}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 86.83}
  errors: [83.02, 155.6, 83.1, 88.49, 84.62, 197.6, 82.13, 108.1, 83.45, 179.9, 82.29]
- seed: 8
  solver: {lr: 0.1745}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 81.94}
  errors: [84.05, 226.2, 80.64, 126.7, 81.05, 190.0, 80.94, 93.06, 82.38, 213.8, 81.14]
- seed: 9
  solver: {lr: 0.1097}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 98.2}
  errors: [115.0, 69.55, 75.76, 70.03, 170.3, 70.88, 84.59, 70.3, 144.7, 70.46, 79.06]
