format: 2
solver: {lr: 0.2639, dual_lr: 0.2495}
provenance:
  study: d6ac5a2434a774d4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.1446, dual_lr: 0.2971}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: false, error: 0.1914}
  errors: [null, null, null, null, 0.5435, null, null, null, null, null, 0.6204]
- seed: 1
  solver: {lr: 0.3929, dual_lr: 0.181}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.328}
  errors: [null, 0.7403, null, null, null, null, null, null, null, 0.5944, null]
- seed: 2
  solver: {lr: 0.7345, dual_lr: 0.0007641}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.3485}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.2639, dual_lr: 0.2495}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: 0.208}
  errors: [null, null, null, null, null, null, null, null, 0.4545, null, null]
- seed: 4
  solver: {lr: 0.3797, dual_lr: 0.369}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.1696}
  errors: [null, null, null, null, null, null, 0.4246, null, 0.5914, null, null]
- seed: 5
  solver: {lr: 0.2002, dual_lr: 0.1297}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.3682}
  errors: [null, null, null, null, null, null, null, null, null, 0.4476, null]
- seed: 6
  solver: {lr: 0.3735, dual_lr: 0.05962}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.192}
  errors: [null, null, 0.4226, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.3689, dual_lr: 0.1585}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: false, error: 0.3921}
  errors: [null, null, null, 0.6763, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.09308, dual_lr: 0.4654}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: 0.2339}
  errors: [null, null, null, null, 0.8691, null, 0.8432, null, null, null, null]
- seed: 9
  solver: {lr: 0.1531, dual_lr: 0.2452}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.2288}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.7303]
