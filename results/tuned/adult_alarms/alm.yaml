format: 2
solver: {proxy: true, lr: 0.1583, dual_lr: 1.568, rho: 4.726}
provenance:
  study: 5c3978c24518c3d2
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
  solver: {proxy: true, lr: 0.3089, dual_lr: 5.766, rho: 0.04076}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1495}
  errors: [0.5393, 0.434, null, null, 0.6882, null, null, null, null, null, 0.5203]
- seed: 1
  solver: {proxy: true, lr: 0.01843, dual_lr: 0.8079, rho: 15.17}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.1492}
  errors: [null, null, 0.6797, null, null, 0.5964, null, 0.4781, null, null, 0.6312]
- seed: 2
  solver: {proxy: true, lr: 0.3345, dual_lr: 0.3324, rho: 36.78}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.144}
  errors: [null, 0.6758, null, null, 0.4191, 0.4855, 0.4296, null, null, 0.7977, null]
- seed: 3
  solver: {proxy: true, lr: 0.04476, dual_lr: 0.4536, rho: 0.05231}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.1459}
  errors: [0.4334, 0.4188, null, 0.9165, null, null, null, null, 0.6546, null, 0.4399]
- seed: 4
  solver: {proxy: true, lr: 0.06383, dual_lr: 0.8894, rho: 0.1848}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.1518}
  errors: [null, null, null, 0.4759, null, null, 0.448, null, 0.447, 0.6275, null]
- seed: 5
  solver: {proxy: false, lr: 0.6999, dual_lr: 0.04181, rho: 19.15}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.155}
  errors: [null, null, null, null, null, null, 0.5515, 0.8945, null, 0.4673, null]
- seed: 6
  solver: {proxy: false, lr: 0.03201, dual_lr: 0.06589, rho: 0.3155}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: false, error: 0.1495}
  errors: [null, 0.633, null, null, 0.5129, 0.6365, 0.5237, 0.4614, null, 0.6815, null]
- seed: 7
  solver: {proxy: true, lr: 0.3796, dual_lr: 0.172, rho: 0.1107}
  seeds: [8000]
  best_trial: 9
  untuned: {solved: false, error: 0.15}
  errors: [null, 0.4931, 0.5675, null, 0.6732, null, 0.6834, 0.4382, 0.7378, 0.5285, null]
- seed: 8
  solver: {proxy: true, lr: 0.1615, dual_lr: 2.842, rho: 0.8403}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: 0.1438}
  errors: [null, 0.9207, 0.4764, 0.6895, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.1583, dual_lr: 1.568, rho: 4.726}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.1492}
  errors: [null, null, 0.6268, null, 0.5079, 0.4499, null, 0.4825, null, null, 0.5043]
