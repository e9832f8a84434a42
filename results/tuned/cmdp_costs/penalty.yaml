format: 2
solver: {lr: 0.147, weight: 9.13}
provenance:
  study: c661fd4345ea63f8
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.09254, weight: 5.494}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: -15.26}
  errors: [null, null, null, -8.719, null, null, -7.202, null, null, -7.802, null]
- seed: 1
  solver: {lr: 0.1197, weight: 10.43}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: -14.81}
  errors: [null, null, null, null, null, -8.103, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03275, weight: 8.426}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: -16.67}
  errors: [null, null, null, null, null, -6.646, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06007, weight: 8.805}
  seeds: [4000]
  best_trial: 10
  untuned: {solved: false, error: -18.44}
  errors: [null, null, -7.82, null, null, null, null, null, -9.252, null, null]
- seed: 4
  solver: {lr: 0.1805, weight: 10.18}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: -19.58}
  errors: [null, null, null, -7.278, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.2179, weight: 13.47}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: -11.51}
  errors: [-8.297, null, null, null, null, null, -9.908, null, null, null, null]
- seed: 6
  solver: {lr: 0.147, weight: 9.13}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: -13.45}
  errors: [null, -6.63, null, null, null, null, null, -9.869, null, null, -6.666]
- seed: 7
  solver: {lr: 0.242, weight: 5.544}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: -16.25}
  errors: [null, null, null, null, null, -7.931, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1089, weight: 9.428}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: -14.73}
  errors: [null, null, null, null, null, -8.42, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1149, weight: 9.035}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: -12.76}
  errors: [null, null, null, -7.873, null, null, null, null, null, -9.346, null]
