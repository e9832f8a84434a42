format: 2
solver: {lr: 0.000449, weight: 16.13}
provenance:
  study: 4a85a2816dc2c681
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.01, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.008586, weight: 3.795}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.2365}
  errors: [null, null, null, null, null, 0.3994, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0005526, weight: 1.282}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.2593}
  errors: [0.4095, null, null, null, null, null, 0.4051, null, null, null, null]
- seed: 2
  solver: {lr: 0.0003739, weight: 3.437}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.232}
  errors: [0.3815, null, null, 0.4269, null, null, 0.4141, null, 0.4167, 0.3831, null]
- seed: 3
  solver: {lr: 0.3406, weight: 45.04}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.2257}
  errors: [null, null, null, null, 0.4299, null, null, 0.4369, null, null, null]
- seed: 4
  solver: {lr: 0.000449, weight: 16.13}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.228}
  errors: [null, null, null, null, null, 0.4299, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0003581, weight: 1.949}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.2335}
  errors: [null, null, null, 0.3738, null, 0.4368, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0009146, weight: 3.011}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.234}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.0244, weight: 13.47}
  seeds: [8000]
  best_trial: 11
  untuned: {solved: false, error: 0.2339}
  errors: [null, null, null, null, null, null, null, null, null, 0.4366, null]
- seed: 8
  solver: {lr: 0.002144, weight: 5.196}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2405}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.003429, weight: 2.779}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.2322}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
