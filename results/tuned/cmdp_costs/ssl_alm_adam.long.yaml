format: 2
solver: {lr: 0.3636, dual_lr: 1.048, rho: 10.28}
provenance:
  study: ab1b0564f3d66e25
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1918, dual_lr: 16.5, rho: 0.05712}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: -9.685}
  errors: [-7.401, -9.88, null]
- seed: 1
  solver: {lr: 0.04768, dual_lr: 8.048, rho: 16.88}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: -9.568}
  errors: [-6.109, -9.936, null]
- seed: 2
  solver: {lr: 0.02837, dual_lr: 0.214, rho: 5.572}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: -10.73}
  errors: [null, -8.251, null]
- seed: 3
  solver: {lr: 0.3636, dual_lr: 1.048, rho: 10.28}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: -6.207}
  errors: [-9.89, null, null]
- seed: 4
  solver: {lr: 0.04, dual_lr: 0.01, rho: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: -9.528}
  errors: [-8.824, null, null]
- seed: 5
  solver: {lr: 0.8656, dual_lr: 0.9916, rho: 0.1283}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: -10.61}
  errors: [null, -9.92, -6.843]
- seed: 6
  solver: {lr: 0.2013, dual_lr: 6.738, rho: 0.3623}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: -11.35}
  errors: [-6.849, -9.922, null]
- seed: 7
  solver: {lr: 0.08748, dual_lr: 0.0546, rho: 15.34}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: -10.57}
  errors: [-9.675, null, -9.984]
- seed: 8
  solver: {lr: 0.02109, dual_lr: 0.03675, rho: 1.399}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: false, error: -10.45}
  errors: [null, null, null]
- seed: 9
  solver: {lr: 0.6361, dual_lr: 19.16, rho: 1.469}
  seeds: [10000]
  best_trial: 4
  untuned: {solved: false, error: -11.09}
  errors: [null, null, -9.893]
