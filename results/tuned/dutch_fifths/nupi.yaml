format: 2
solver: {proxy: true, lr: 0.06765, dual_lr: 1.309, kp: 0.3035, nu: 0.641}
provenance:
  study: a465c21ea0bca376
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 76dc4e70759a8e9e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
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
  solver: {proxy: true, lr: 0.005587, dual_lr: 1.884, kp: 1.582, nu: 0.8441}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.1924}
  errors: [0.1987, 0.3266, 0.2123, 0.199, null, 0.288, null, null, 0.2974, null, 0.3419]
- seed: 1
  solver: {proxy: true, lr: 0.00228, dual_lr: 0.7939, kp: 0.05984, nu: 0.3268}
  seeds: [2000]
  best_trial: 23
  untuned: {solved: false, error: 0.1859}
  errors: [0.2011, null, 0.2015, null, 0.2367, 0.2051, 0.1995, 0.2195, null, null, 0.2355]
- seed: 2
  solver: {proxy: true, lr: 0.06765, dual_lr: 1.309, kp: 0.3035, nu: 0.641}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.1787}
  errors: [null, null, 0.1921, null, 0.1945, null, null, null, 0.1942, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.1735, dual_lr: 3.378, kp: 14.65, nu: 0.6015}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1844}
  errors: [null, 0.2041, null, null, null, null, 0.1969, null, 0.2055, 0.1949, null]
- seed: 4
  solver: {proxy: true, lr: 0.005379, dual_lr: 3.406, kp: 5.381, nu: 0.386}
  seeds: [5000]
  best_trial: 12
  untuned: {solved: false, error: 0.1777}
  errors: [0.3735, null, 0.2096, null, 0.4322, null, null, 0.2021, null, null, 0.2002]
- seed: 5
  solver: {proxy: false, lr: 0.004478, dual_lr: 9.38, kp: 0.007902, nu: 0.5393}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.1826}
  errors: [null, null, 0.1974, 0.2018, null, 0.2377, null, 0.2374, 0.1972, 0.3675, null]
- seed: 6
  solver: {proxy: true, lr: 0.0119, dual_lr: 0.6243, kp: 0.1744, nu: 0.3064}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1831}
  errors: [0.3854, 0.208, 0.2011, null, null, 0.2048, 0.2911, 0.2101, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.155, dual_lr: 0.9713, kp: 2.486, nu: 0.08234}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.1812}
  errors: [0.2535, 0.2096, 0.2052, null, null, null, 0.3736, 0.2008, null, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.01038, dual_lr: 5.472, kp: 0.01749, nu: 0.4856}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.1838}
  errors: [0.2932, null, null, null, null, 0.227, null, 0.2222, 0.3176, 0.3081, 0.213]
- seed: 9
  solver: {proxy: true, lr: 0.1501, dual_lr: 1.149, kp: 0.003874, nu: 0.9171}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.1877}
  errors: [0.2143, 0.2067, null, null, 0.204, 0.2746, 0.2048, null, 0.3568, 0.2609, 0.198]
