format: 2
solver: {lr: 0.2646, dual_lr: 0.5544, rho: 5.845}
provenance:
  study: cbdd83fcc55e5f59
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
  solver: {lr: 0.1308, dual_lr: 0.003283, rho: 0.01918}
  seeds: [1000]
  best_trial: 12
  untuned: {solved: false, error: 0.3335}
  errors: [0.2471, null, null, null, null, null, null, 0.2529, 0.2443, null, 0.2282]
- seed: 1
  solver: {lr: 0.1721, dual_lr: 0.01926, rho: 0.876}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: false, error: 0.3323}
  errors: [null, null, 0.2254, null, 0.2233, null, null, null, null, null, 0.2275]
- seed: 2
  solver: {lr: 0.2646, dual_lr: 0.5544, rho: 5.845}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: false, error: 0.3349}
  errors: [null, 0.2969, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1643, dual_lr: 0.08245, rho: 24.34}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.3428}
  errors: [null, null, null, null, null, 0.2583, null, null, 0.2312, null, null]
- seed: 4
  solver: {lr: 0.03672, dual_lr: 2.608, rho: 0.003951}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.3477}
  errors: [null, null, null, 0.2595, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.213, dual_lr: 2.088, rho: 4.391}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.3305}
  errors: [null, 0.2441, null, null, null, null, null, 0.259, null, null, null]
- seed: 6
  solver: {lr: 0.07941, dual_lr: 0.01616, rho: 18.53}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.2698}
  errors: [0.2629, null, 0.2646, null, null, null, null, null, null, null, 0.2432]
- seed: 7
  solver: {lr: 0.2257, dual_lr: 0.0006403, rho: 8.28}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.3398}
  errors: [0.2455, null, null, null, 0.2378, null, 0.3136, null, null, 0.2559, 0.2273]
- seed: 8
  solver: {lr: 0.1754, dual_lr: 0.2899, rho: 2.425}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.3263}
  errors: [null, null, 0.2291, null, 0.2568, null, null, null, null, null, 0.2254]
- seed: 9
  solver: {lr: 0.0811, dual_lr: 0.0276, rho: 1.475}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.3441}
  errors: [0.2315, null, 0.2321, null, 0.2556, null, null, null, null, null, null]
