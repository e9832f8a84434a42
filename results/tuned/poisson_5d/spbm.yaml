format: 2
solver: {lr: 0.04735, gamma: 0.6235, kappa: 0.8969, min_multiplier: 0.001376}
provenance:
  study: f709a249c65a8230
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.1052, gamma: 0.4271, kappa: 0.919, min_multiplier: 0.008524}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.03039}
  errors: [0.008059, null, null, null, 0.007661, null, null, null, 0.008306, null, null]
- seed: 1
  solver: {lr: 0.0795, gamma: 0.4171, kappa: 0.9883, min_multiplier: 0.1263}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: false, error: 0.03596}
  errors: [null, null, 0.01179, null, 0.01072, null, null, null, null, null, 0.006672]
- seed: 2
  solver: {lr: 0.04063, gamma: 0.171, kappa: 0.929, min_multiplier: 0.05851}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.02798}
  errors: [null, null, null, null, null, 0.01122, null, null, null, null, 0.006162]
- seed: 3
  solver: {lr: 0.1234, gamma: 0.4915, kappa: 0.9249, min_multiplier: 0.002973}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.02281}
  errors: [null, null, null, 0.008002, null, null, null, null, null, 0.005271, null]
- seed: 4
  solver: {lr: 0.04308, gamma: 0.5338, kappa: 0.8896, min_multiplier: 0.001207}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.02317}
  errors: [null, null, null, 0.007032, null, 0.009048, null, null, null, 0.008479, null]
- seed: 5
  solver: {lr: 0.09605, gamma: 0.3087, kappa: 0.9527, min_multiplier: 0.02631}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: 0.02039}
  errors: [null, 0.006298, null, null, null, 0.00692, null, null, null, 0.006026, null]
- seed: 6
  solver: {lr: 0.02812, gamma: 0.2738, kappa: 0.9153, min_multiplier: 9.499e-05}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.01992}
  errors: [0.005947, null, null, null, null, null, 0.01099, null, null, null, 0.006247]
- seed: 7
  solver: {lr: 0.1192, gamma: 0.3539, kappa: 0.8866, min_multiplier: 0.05451}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.02037}
  errors: [null, null, null, null, 0.006448, null, null, null, 0.0092, null, 0.009706]
- seed: 8
  solver: {lr: 0.03847, gamma: 0.5945, kappa: 0.8955, min_multiplier: 0.1133}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.02047}
  errors: [null, null, null, 0.005653, null, null, null, 0.006849, null, null, null]
- seed: 9
  solver: {lr: 0.04735, gamma: 0.6235, kappa: 0.8969, min_multiplier: 0.001376}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.0216}
  errors: [null, 0.006813, 0.008621, null, null, 0.006039, null, null, null, 0.006325, null]
