format: 2
solver: {lr: 0.03694, dual_lr: 6.881}
provenance:
  study: c9a54d58d6e164b2
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 88a0b627206f737a}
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
  solver: {lr: 0.02639, dual_lr: 4.717}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.7185}
  errors: [null, null, null, 0.71, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03462, dual_lr: 0.1035}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: false, error: 0.7085}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.05196, dual_lr: 15.37}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.7105}
  errors: [null, null, null, 0.7185, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02285, dual_lr: 0.01642}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.7215}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.02959, dual_lr: 0.01297}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.7465}
  errors: [0.7445, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03694, dual_lr: 6.881}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.736}
  errors: [null, null, 0.722, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.0528, dual_lr: 9.921}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.7315}
  errors: [0.736, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03123, dual_lr: 0.1938}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.728}
  errors: [null, null, null, null, null, null, null, null, 0.7455, null, null]
- seed: 8
  solver: {lr: 0.02302, dual_lr: 1.132}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.707}
  errors: [null, null, null, null, null, null, null, null, 0.72, null, null]
- seed: 9
  solver: {lr: 0.05787, dual_lr: 0.02848}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.7185}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
