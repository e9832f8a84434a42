format: 2
solver: {lr: 0.0639, dual_lr: 1.882, kp: 16.98, nu: 0.2014}
provenance:
  study: a62a8455a7ef530c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 066d50183697300f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01099, dual_lr: 0.7532, kp: 3.147, nu: 0.3377}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.2058}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.03507, dual_lr: 0.5681, kp: 5.04, nu: 0.1566}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2351}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.03033, dual_lr: 0.7111, kp: 20.97, nu: 0.2687}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.1997}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.02268, dual_lr: 0.7548, kp: 23.8, nu: 0.4323}
  seeds: [4000]
  best_trial: 20
  untuned: {solved: false, error: 0.1989}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.05662, dual_lr: 0.0007851, kp: 17.98, nu: 0.6796}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.2741}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.0639, dual_lr: 1.882, kp: 16.98, nu: 0.2014}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2403}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.01051, dual_lr: 2.212, kp: 0.02209, nu: 0.7685}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.201}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03718, dual_lr: 0.2604, kp: 11.84, nu: 0.5524}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.2167}
  errors: [0.1689, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1326, dual_lr: 0.003496, kp: 5.655, nu: 0.7097}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: 0.2572}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.03852, dual_lr: 0.006067, kp: 20.41, nu: 0.5626}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: 0.2004}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
