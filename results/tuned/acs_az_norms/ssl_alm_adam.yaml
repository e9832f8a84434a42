format: 2
solver: {lr: 0.107, dual_lr: 0.04562, rho: 0.03601}
provenance:
  study: 90100f621b7608e3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5041b6d639de755a}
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
  solver: {lr: 0.03983, dual_lr: 0.7233, rho: 0.007524}
  seeds: [1000]
  best_trial: 13
  untuned: {solved: false, error: 0.3335}
  errors: [null, 0.2233, null, 0.2272, null, 0.229, 0.23, null, null, 0.2267, null]
- seed: 1
  solver: {lr: 0.3058, dual_lr: 0.003633, rho: 0.1559}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 0.3268}
  errors: [null, 0.303, 0.2491, null, null, null, null, null, 0.2243, null, null]
- seed: 2
  solver: {lr: 0.02834, dual_lr: 0.003268, rho: 0.1095}
  seeds: [3000]
  best_trial: 13
  untuned: {solved: false, error: 0.3349}
  errors: [null, null, null, null, 0.2306, null, null, null, null, 0.2267, null]
- seed: 3
  solver: {lr: 0.77, dual_lr: 0.007555, rho: 0.2312}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.3428}
  errors: [0.2416, null, null, null, null, null, null, null, null, 0.2284, null]
- seed: 4
  solver: {lr: 0.0469, dual_lr: 0.07184, rho: 0.3499}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: false, error: 0.3477}
  errors: [null, 0.226, null, null, null, null, null, 0.2246, null, 0.2255, null]
- seed: 5
  solver: {lr: 0.09382, dual_lr: 0.02814, rho: 2.933}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.3305}
  errors: [null, 0.2432, null, null, 0.233, null, null, null, 0.3059, null, 0.2329]
- seed: 6
  solver: {lr: 0.4033, dual_lr: 0.1004, rho: 0.008945}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.2761}
  errors: [0.2841, null, null, null, 0.2323, null, 0.2474, null, null, null, 0.2294]
- seed: 7
  solver: {lr: 0.1584, dual_lr: 0.003578, rho: 5.442}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.3398}
  errors: [null, null, null, null, null, 0.227, null, 0.2233, null, null, null]
- seed: 8
  solver: {lr: 0.5127, dual_lr: 0.0008202, rho: 10.22}
  seeds: [9000]
  best_trial: 12
  untuned: {solved: false, error: 0.3395}
  errors: [null, null, null, 0.2429, 0.2296, null, 0.2245, null, 0.2323, null, 0.2257]
- seed: 9
  solver: {lr: 0.107, dual_lr: 0.04562, rho: 0.03601}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: false, error: 0.3441}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.23]
