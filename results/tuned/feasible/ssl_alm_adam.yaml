format: 2
solver: {lr: 0.0726, dual_lr: 29.35, rho: 0.1124}
provenance:
  study: 24ec87882ffc8926
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.07008, dual_lr: 4.369, rho: 20.61}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.02248, dual_lr: 19.74, rho: 0.001003}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.03621}
  errors: [null, null, null, null, null, null, null, null, 0.04457, null, null]
- seed: 2
  solver: {lr: 0.1165, dual_lr: 0.3859, rho: 0.002471}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.05036, dual_lr: 3.371, rho: 0.1397}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.03343}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.0726, dual_lr: 29.35, rho: 0.1124}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.03621}
  errors: [null, null, null, null, null, null, null, 0.039, null, null, null]
- seed: 5
  solver: {lr: 0.09436, dual_lr: 3.512, rho: 0.003765}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.03343}
  errors: [null, 0.03343, null, null, null, null, null, 0.04178, null, null, null]
- seed: 6
  solver: {lr: 0.07934, dual_lr: 25.6, rho: 11.63}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.03621}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.05321, dual_lr: 1.517, rho: 0.9498}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, 0.039, null, null, null]
- seed: 8
  solver: {lr: 0.0701, dual_lr: 9.679, rho: 0.03235}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.03621}
  errors: [null, null, null, 0.04178, null, null, null, null, null, 0.04178, null]
- seed: 9
  solver: {lr: 0.06663, dual_lr: 1.983, rho: 7.557}
  seeds: [10000]
  best_trial: 14
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
