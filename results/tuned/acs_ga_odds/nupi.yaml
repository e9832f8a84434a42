format: 2
solver: {proxy: true, lr: 0.01233, dual_lr: 0.197, kp: 0.005842, nu: 0.4751}
provenance:
  study: 8078d9e046ab7b0e
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0d1e4abcc8b1191f}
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
  solver: {proxy: true, lr: 0.1102, dual_lr: 0.02391, kp: 0.5999, nu: 0.4571}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.2039}
  errors: [null, 0.305, 0.2185, null, null, null, 0.2265, null, null, 0.208, null]
- seed: 1
  solver: {proxy: true, lr: 0.01036, dual_lr: 0.06772, kp: 1.441, nu: 0.7318}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.207}
  errors: [0.2522, null, 0.2183, null, 0.2204, 0.2632, null, 0.2381, 0.2378, 0.2153, null]
- seed: 2
  solver: {proxy: false, lr: 0.01453, dual_lr: 0.3218, kp: 0.9684, nu: 0.0899}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.214}
  errors: [null, 0.2147, 0.2108, 0.2362, null, null, 0.216, 0.2444, 0.217, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.00666, dual_lr: 0.4742, kp: 0.5132, nu: 0.6581}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.2042}
  errors: [null, null, 0.2818, 0.2354, 0.2177, null, null, null, null, 0.21, null]
- seed: 4
  solver: {proxy: true, lr: 0.02923, dual_lr: 0.09418, kp: 7.733, nu: 0.9242}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.2101}
  errors: [null, 0.2153, 0.3504, null, null, null, 0.2293, 0.2177, null, null, 0.2124]
- seed: 5
  solver: {proxy: true, lr: 0.03774, dual_lr: 0.04726, kp: 0.01101, nu: 0.745}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.2048}
  errors: [null, 0.2079, null, null, 0.2193, 0.2171, 0.2149, null, null, 0.2371, null]
- seed: 6
  solver: {proxy: true, lr: 0.03898, dual_lr: 0.01591, kp: 0.002391, nu: 0.305}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.2031}
  errors: [null, null, null, 0.2127, null, null, 0.2328, null, 0.2221, 0.2112, null]
- seed: 7
  solver: {proxy: true, lr: 0.02028, dual_lr: 0.06188, kp: 3.449, nu: 0.8998}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: 0.21}
  errors: [null, null, 0.2026, null, null, null, 0.2322, null, 0.2098, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.02757, dual_lr: 0.05901, kp: 0.01399, nu: 0.2886}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.2062}
  errors: [null, null, 0.2055, 0.2634, 0.2395, null, null, 0.2119, 0.2222, 0.2317, null]
- seed: 9
  solver: {proxy: true, lr: 0.01233, dual_lr: 0.197, kp: 0.005842, nu: 0.4751}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: true, error: 0.2171}
  errors: [null, 0.2032, 0.265, 0.2087, null, null, 0.2139, null, null, null, null]
