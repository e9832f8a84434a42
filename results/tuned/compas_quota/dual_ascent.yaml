format: 2
solver: {proxy: true, lr: 0.04759, dual_lr: 0.01644}
provenance:
  study: d721ffa3e8ebbaa1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.04759, dual_lr: 0.01644}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.3644}
  errors: [null, null, null, null, null, null, null, null, null, 0.3423, null]
- seed: 1
  solver: {proxy: false, lr: 0.03, dual_lr: 0.01}
  seeds: [2000]
  best_trial: 1
  untuned: {solved: true, error: 0.3336}
  errors: [null, null, null, 0.3477, null, null, null, null, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.1181, dual_lr: 0.06058}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.06974, dual_lr: 0.02198}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: 0.3409}
  errors: [null, 0.344, null, null, null, null, 0.3359, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.08706, dual_lr: 0.01456}
  seeds: [5000]
  best_trial: 21
  untuned: {solved: false, error: 0.3425}
  errors: [null, 0.3413, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.6993, dual_lr: 0.01234}
  seeds: [6000]
  best_trial: 13
  untuned: {solved: false, error: 0.3296}
  errors: [null, null, null, null, 0.3715, null, null, 0.3715, null, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.03997, dual_lr: 0.04307}
  seeds: [7000]
  best_trial: 9
  untuned: {solved: false, error: 0.3457}
  errors: [null, null, null, null, null, null, null, 0.3261, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.2757, dual_lr: 0.01063}
  seeds: [8000]
  best_trial: 22
  untuned: {solved: false, error: 0.332}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.09142, dual_lr: 0.01132}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: true, error: 0.3312}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.2184, dual_lr: 0.01988}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.3409}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
