format: 2
solver: {lr: 10.32, damping: 8.733e-07}
provenance:
  study: 565932f0af5fb21b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.01, 30000.0]
    damping: [1.0e-07, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 12.43, damping: 0.027}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.3919}
  errors: [null, null, null, null, null, 0.4185, null, null, null, 0.3294, null]
- seed: 1
  solver: {lr: 22.54, damping: 2.584e-05}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.4202}
  errors: [null, null, 0.3359, null, null, 0.3234, null, null, null, null, 0.3267]
- seed: 2
  solver: {lr: 12.85, damping: 2.502e-06}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.4356}
  errors: [null, 0.4152, null, 0.4158, null, 0.3342, null, 0.4179, null, 0.3342, null]
- seed: 3
  solver: {lr: 17.07, damping: 8.3e-07}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: 0.4381}
  errors: [0.419, null, 0.3434, null, 0.4195, null, null, null, 0.4168, null, 0.4012]
- seed: 4
  solver: {lr: 43.29, damping: 7.819e-07}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.4073}
  errors: [null, 0.3299, null, null, null, null, null, null, null, null, 0.4217]
- seed: 5
  solver: {lr: 10.32, damping: 8.733e-07}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.4324}
  errors: [null, 0.3267, null, 0.419, null, 0.4352, null, 0.4125, null, 0.3294, null]
- seed: 6
  solver: {lr: 10.44, damping: 0.1267}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.4073}
  errors: [null, 0.3418, 0.3548, null, null, 0.399, 0.3251, null, null, 0.3369, 0.3245]
- seed: 7
  solver: {lr: 7.465, damping: 0.001004}
  seeds: [8000]
  best_trial: 10
  untuned: {solved: true, error: 0.4291}
  errors: [0.3353, null, 0.4147, null, 0.4206, null, 0.4136, 0.324, 0.3234, null, 0.4158]
- seed: 8
  solver: {lr: 13.51, damping: 0.02713}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.447}
  errors: [0.4201, null, 0.419, 0.4271, 0.4168, null, 0.4158, null, 0.3553, null, 0.4174]
- seed: 9
  solver: {lr: 8.233, damping: 0.6123}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.4308}
  errors: [0.4163, 0.3305, null, 0.4266, 0.4152, 0.3413, 0.3499, null, 0.4147, 0.344, null]
