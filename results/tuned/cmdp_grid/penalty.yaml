format: 2
solver: {lr: 0.3693, weight: 2.144}
provenance:
  study: 36e2018f1863c283
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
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
  solver: {lr: 0.1852, weight: 1.387}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: -10.39}
  errors: [null, null, -7.553, null, null, null, null, null, -8.613, null, null]
- seed: 1
  solver: {lr: 0.3412, weight: 17.22}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: -9.308}
  errors: [-2.923, null, null, null, null, null, -4.801, null, null, null, null]
- seed: 2
  solver: {lr: 0.3519, weight: 1.036}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: -10.32}
  errors: [null, null, null, -0.4247, null, -8.62, null, null, null, -8.266, null]
- seed: 3
  solver: {lr: 0.7505, weight: 5.82}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: -9.839}
  errors: [null, -8.557, null, null, null, null, null, -0.306, -3.076, null, null]
- seed: 4
  solver: {lr: 0.3693, weight: 2.144}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: -10.49}
  errors: [null, -8.585, null, null, -0.4827, null, null, -6.259, null, null, null]
- seed: 5
  solver: {lr: 0.4602, weight: 2.038}
  seeds: [6000]
  best_trial: 24
  untuned: {solved: false, error: -8.886}
  errors: [null, null, null, -8.608, null, -0.2461, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.3903, weight: 3.051}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: -10.22}
  errors: [null, null, -8.308, null, null, null, null, null, -7.185, null, null]
- seed: 7
  solver: {lr: 0.2389, weight: 2.063}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: -9.661}
  errors: [null, -8.474, null, null, -0.4089, -8.737, null, -0.1254, null, null, null]
- seed: 8
  solver: {lr: 0.3612, weight: 2.052}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: -10.26}
  errors: [-8.444, null, null, null, -8.654, null, -1.904, null, null, null, null]
- seed: 9
  solver: {lr: 0.0502, weight: 1.309}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: -9.525}
  errors: [-8.32, null, null, null, -1.434, null, null, null, null, null, -0.009485]
