format: 2
solver: {lr: 0.01911, weight: 0.2421}
provenance:
  study: 2fcf0b5d49dd5701
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: bbc7c97a2f753287, problem: 08a2729be5c24b31}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01107, weight: 0.2748}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: true, error: 14.71}
  errors: [15.54, 14.65, null, null, 17.22, null, 15.85, 14.97, null, 15.16, null]
- seed: 1
  solver: {lr: 0.007369, weight: 0.4027}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 15.05}
  errors: [15.86, 14.68, null, 17.55, 15.0, null, 14.93, null, null, 15.69, 14.52]
- seed: 2
  solver: {lr: 0.02935, weight: 0.4963}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 14.74}
  errors: [14.89, 17.27, 16.63, 14.68, null, null, 14.77, null, 15.18, 14.95, 16.4]
- seed: 3
  solver: {lr: 0.005467, weight: 0.1873}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: true, error: 14.71}
  errors: [null, null, 14.8, null, 16.25, 16.37, 17.25, 15.14, 14.63, 17.43, 16.47]
- seed: 4
  solver: {lr: 0.01684, weight: 0.2155}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 14.35}
  errors: [null, null, 15.07, null, 15.27, null, 17.24, 17.21, 14.71, null, 16.19]
- seed: 5
  solver: {lr: 0.01911, weight: 0.2421}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: true, error: 14.73}
  errors: [14.46, 16.89, null, 15.04, 17.25, null, 17.87, 16.03, null, 16.03, 17.16]
- seed: 6
  solver: {lr: 0.026, weight: 0.2257}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: true, error: 14.81}
  errors: [14.53, null, 15.17, 16.6, null, 15.79, 14.79, null, 18.11, null, null]
- seed: 7
  solver: {lr: 0.01618, weight: 0.4398}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 14.71}
  errors: [15.1, 16.26, null, null, 15.16, null, 14.74, null, null, 14.97, 18.25]
- seed: 8
  solver: {lr: 0.09496, weight: 0.253}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: true, error: 14.56}
  errors: [null, 15.22, null, 18.21, 17.45, null, 15.11, null, null, 14.83, 15.39]
- seed: 9
  solver: {lr: 0.008669, weight: 0.343}
  seeds: [10000]
  best_trial: 18
  untuned: {solved: true, error: 14.68}
  errors: [16.37, null, 14.95, null, 16.88, 14.88, 15.74, null, 15.0, 18.01, null]
