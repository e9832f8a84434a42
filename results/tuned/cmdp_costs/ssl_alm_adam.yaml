format: 2
solver: {lr: 0.5967, dual_lr: 1.541, rho: 27.76}
provenance:
  study: eebc18d42833e1f9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.6881, dual_lr: 2.566, rho: 19.85}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: -12.94}
  errors: [null, -6.512, null, null, null, null, null, -7.243, null, null, -6.88]
- seed: 1
  solver: {lr: 0.4546, dual_lr: 0.4408, rho: 0.04624}
  seeds: [2000]
  best_trial: 14
  untuned: {solved: false, error: -13.91}
  errors: [null, -8.434, null, -8.593, null, null, null, null, null, null, -5.557]
- seed: 2
  solver: {lr: 0.5642, dual_lr: 0.3109, rho: 0.3206}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: -14.99}
  errors: [null, -6.58, null, null, -8.202, null, null, null, -8.688, null, -7.464]
- seed: 3
  solver: {lr: 0.7499, dual_lr: 3.217, rho: 28.16}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: -15.65}
  errors: [-9.614, null, null, null, null, null, -5.649, null, -8.365, null, null]
- seed: 4
  solver: {lr: 0.2691, dual_lr: 0.7184, rho: 19.84}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: -14.16}
  errors: [null, null, null, -7.255, null, -8.884, null, null, -6.106, null, null]
- seed: 5
  solver: {lr: 0.4822, dual_lr: 10.52, rho: 0.01659}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: -11.36}
  errors: [null, -9.665, null, null, null, null, null, -6.267, null, null, null]
- seed: 6
  solver: {lr: 0.5967, dual_lr: 1.541, rho: 27.76}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: -13.27}
  errors: [null, -8.824, null, null, null, null, null, -9.448, null, null, null]
- seed: 7
  solver: {lr: 0.3254, dual_lr: 0.2502, rho: 10.87}
  seeds: [8000]
  best_trial: 4
  untuned: {solved: false, error: -12.26}
  errors: [-5.573, null, -9.735, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.0244, dual_lr: 0.3962, rho: 1.083}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: -12.64}
  errors: [null, null, null, -9.432, null, null, null, null, null, -4.989, null]
- seed: 9
  solver: {lr: 0.4427, dual_lr: 4.348, rho: 11.62}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: -12.44}
  errors: [null, null, -9.388, null, null, null, null, null, -3.726, null, null]
