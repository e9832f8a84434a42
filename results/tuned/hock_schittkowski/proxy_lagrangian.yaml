format: 2
solver: {lr: 0.0162, dual_lr: 87.05}
provenance:
  study: dc770cfd4c388d8b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.07922, dual_lr: 93.45}
  seeds: [1000]
  best_trial: 21
  untuned: {solved: false, error: 0.471}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.06006, dual_lr: 92.61}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: false, error: 0.4012}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.0162, dual_lr: 87.05}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.3754}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01017, dual_lr: 95.8}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: 0.3672}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02787, dual_lr: 83.59}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: 0.3668}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.009637, dual_lr: 96.75}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: false, error: 0.4086}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0177, dual_lr: 44.8}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.376}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1964, dual_lr: 35.48}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.3693}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1728, dual_lr: 73.03}
  seeds: [9000]
  best_trial: 24
  untuned: {solved: false, error: 0.3856}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03308, dual_lr: 32.88}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.4232}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
