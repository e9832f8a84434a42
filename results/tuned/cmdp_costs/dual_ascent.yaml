format: 2
solver: {lr: 0.12, dual_lr: 0.2222}
provenance:
  study: d179533e2295d832
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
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
  solver: {lr: 0.008203, dual_lr: 7.448}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: -15.34}
  errors: [null, null, null, null, -6.161, null, null, null, null, null, -6.118]
- seed: 1
  solver: {lr: 0.1579, dual_lr: 8.479}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: false, error: -14.92}
  errors: [null, null, null, null, -6.955, null, null, -6.0, null, null, null]
- seed: 2
  solver: {lr: 0.08783, dual_lr: 0.08742}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: -16.67}
  errors: [null, null, -6.893, null, -5.222, null, null, null, null, null, -4.945]
- seed: 3
  solver: {lr: 0.1247, dual_lr: 0.4951}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: false, error: -18.22}
  errors: [null, null, null, null, null, -4.589, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.04422, dual_lr: 0.08494}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: -19.27}
  errors: [-5.207, null, null, -7.103, null, null, -5.335, null, -7.25, null, null]
- seed: 5
  solver: {lr: 0.0108, dual_lr: 0.3935}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: -12.93}
  errors: [null, null, -5.902, null, null, null, null, null, -6.245, null, null]
- seed: 6
  solver: {lr: 0.2098, dual_lr: 4.437}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: false, error: -13.84}
  errors: [null, -6.515, null, null, -7.919, null, -7.226, null, null, null, -7.374]
- seed: 7
  solver: {lr: 0.12, dual_lr: 0.2222}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: -15.96}
  errors: [null, -8.224, null, -6.094, null, null, null, null, null, -5.564, null]
- seed: 8
  solver: {lr: 0.00952, dual_lr: 29.52}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: false, error: -15.12}
  errors: [null, null, null, -4.161, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.08317, dual_lr: 0.9969}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: -13.09}
  errors: [null, null, -6.386, null, null, null, null, null, -3.308, null, null]
