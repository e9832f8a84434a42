format: 2
solver: {lr: 0.003989, dual_lr: 0.02459, kp: 6.668, nu: 0.1516}
provenance:
  study: 2a0ae2c1541ad72b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 837648ed482ba580}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0007437, dual_lr: 0.4015, kp: 9.112, nu: 0.2254}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.16}
  errors: [0.1917, 0.1703, null]
- seed: 1
  solver: {lr: 0.001246, dual_lr: 0.003361, kp: 2.662, nu: 0.02319}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: true, error: 0.1734}
  errors: [0.1719, 0.1911, null]
- seed: 2
  solver: {lr: 0.00294, dual_lr: 0.01261, kp: 0.9749, nu: 0.04267}
  seeds: [3000]
  best_trial: 8
  untuned: {solved: true, error: 0.1828}
  errors: [null, null, 0.2067]
- seed: 3
  solver: {lr: 0.000452, dual_lr: 0.1331, kp: 0.09627, nu: 0.4282}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 0.1719}
  errors: [0.1841, 0.1921, 0.1758]
- seed: 4
  solver: {lr: 0.003989, dual_lr: 0.02459, kp: 6.668, nu: 0.1516}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: true, error: 0.1613}
  errors: [0.2286, null, 0.1803]
- seed: 5
  solver: {lr: 0.002335, dual_lr: 0.0311, kp: 1.835, nu: 0.1686}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.1654}
  errors: [0.1888, 0.1885, null]
- seed: 6
  solver: {lr: 0.0002003, dual_lr: 0.001852, kp: 0.2347, nu: 0.9168}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: true, error: 0.1922}
  errors: [0.1606, 0.1692, 0.1687]
- seed: 7
  solver: {lr: 0.0004132, dual_lr: 0.01801, kp: 3.84, nu: 0.2395}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.1774}
  errors: [0.2038, null, 0.1816]
- seed: 8
  solver: {lr: 0.0002507, dual_lr: 0.3448, kp: 3.823, nu: 0.3113}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.1739}
  errors: [0.1872, 0.1861, 0.1774]
- seed: 9
  solver: {lr: 0.01795, dual_lr: 0.003641, kp: 3.707, nu: 0.01861}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: true, error: 0.1836}
  errors: [null, null, 0.2063]
