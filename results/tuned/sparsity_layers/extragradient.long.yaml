format: 2
solver: {lr: 0.2325, dual_lr: 1.032}
provenance:
  study: 7fb65d8ccf1b54a5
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
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.09821, dual_lr: 4.213}
  seeds: [1000]
  best_trial: 2
  untuned: {solved: false, error: 0.126}
  errors: [0.4825, null, null]
- seed: 1
  solver: {lr: 0.02481, dual_lr: 0.1173}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.1262}
  errors: [null, null, null]
- seed: 2
  solver: {lr: 0.05574, dual_lr: 0.05563}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.1164}
  errors: [null, null, null]
- seed: 3
  solver: {lr: 0.2325, dual_lr: 1.032}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: false, error: 0.1262}
  errors: [0.7203, null, 0.8591]
- seed: 4
  solver: {lr: 0.4201, dual_lr: 0.808}
  seeds: [5000]
  best_trial: 6
  untuned: {solved: false, error: 0.1304}
  errors: [0.7453, null, null]
- seed: 5
  solver: {lr: 0.08255, dual_lr: 3.57}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.124}
  errors: [null, 0.7762, null]
- seed: 6
  solver: {lr: 0.3735, dual_lr: 0.05962}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.1416}
  errors: [null, null, 0.2418]
- seed: 7
  solver: {lr: 0.0359, dual_lr: 0.09742}
  seeds: [8000]
  best_trial: 6
  untuned: {solved: false, error: 0.1273}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.1962, dual_lr: 1.059}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: 0.1376}
  errors: [0.8162, null, null]
- seed: 9
  solver: {lr: 0.1529, dual_lr: 0.04894}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: false, error: 0.1342}
  errors: [null, null, null]
