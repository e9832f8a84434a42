format: 2
solver: {lr: 0.03419, dual_lr: 0.006954}
provenance:
  study: 83326e6466f5e690
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.03419, dual_lr: 0.006954}
  seeds: [1000]
  best_trial: 22
  untuned: {solved: false, error: 0.0501}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.0399, dual_lr: 0.04318}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.04438}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [3000]
  best_trial: 1
  untuned: {solved: false, error: 0.0488}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.04718, dual_lr: 0.00528}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.03704}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02723, dual_lr: 0.06244}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: false, error: 0.04254}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.01808, dual_lr: 0.003356}
  seeds: [6000]
  best_trial: 9
  untuned: {solved: false, error: 0.04242}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03088, dual_lr: 0.004297}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: false, error: 0.04216}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.03927}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [9000]
  best_trial: 1
  untuned: {solved: false, error: 0.03479}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03, dual_lr: 0.01}
  seeds: [10000]
  best_trial: 1
  untuned: {solved: false, error: 0.04073}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
