format: 2
solver: {proxy: true, lr: 0.3515, dual_lr: 2.627, rho: 26.85}
provenance:
  study: 04b9598e3851cb7b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.04629, dual_lr: 16.96, rho: 0.08284}
  seeds: [1000]
  best_trial: 11
  untuned: {solved: false, error: 0.1492}
  errors: [null, 0.4335, null, null, 0.681, null, 0.7108, null, null, 0.4242, null]
- seed: 1
  solver: {proxy: true, lr: 0.4089, dual_lr: 4.639, rho: 0.5928}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.1438}
  errors: [0.476, null, null, null, null, 0.7411, null, null, null, 0.6687, 0.4875]
- seed: 2
  solver: {proxy: true, lr: 0.3515, dual_lr: 2.627, rho: 26.85}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: false, error: 0.1446}
  errors: [null, 0.535, null, 0.4625, 0.4306, null, 0.4426, null, 0.9505, 0.7078, null]
- seed: 3
  solver: {proxy: false, lr: 0.1455, dual_lr: 0.2413, rho: 0.423}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.1417}
  errors: [null, 0.9754, 0.6199, 0.4274, null, null, 0.456, 0.9095, 0.5737, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.2514, dual_lr: 7.851, rho: 0.19}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.1479}
  errors: [0.4536, 0.5509, 0.4724, 0.7456, null, 0.5393, null, null, null, null, 0.6376]
- seed: 5
  solver: {proxy: false, lr: 0.3329, dual_lr: 0.0002149, rho: 40.8}
  seeds: [6000]
  best_trial: 15
  untuned: {solved: false, error: 0.1539}
  errors: [null, null, null, null, 0.8524, 0.4252, 0.5208, null, 0.4288, 0.5608, 0.6409]
- seed: 6
  solver: {proxy: true, lr: 0.1302, dual_lr: 2.452, rho: 0.2745}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.1513}
  errors: [0.5094, null, null, 0.5692, null, 0.6904, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.1423, dual_lr: 1.051, rho: 94.7}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.1487}
  errors: [null, null, 0.431, 0.5531, null, 0.4684, null, null, 0.4443, 0.5105, null]
- seed: 8
  solver: {proxy: true, lr: 0.06323, dual_lr: 3.114, rho: 17.03}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.1448}
  errors: [0.5106, null, null, 0.5977, null, null, null, null, 0.5728, 0.5303, 0.4448]
- seed: 9
  solver: {proxy: false, lr: 0.3361, dual_lr: 0.02494, rho: 15.18}
  seeds: [10000]
  best_trial: 16
  untuned: {solved: false, error: 0.1508}
  errors: [null, 0.4794, 0.4479, null, null, null, 0.6294, 0.5994, null, null, null]
