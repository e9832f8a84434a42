format: 2
solver: {proxy: true, lr: 0.01625, weight: 0.5001}
provenance:
  study: 37e08c44a4f791ca
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.5549, weight: 0.6126}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.3879}
  errors: [null, null, null, null, 0.3429, null, 0.3952, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0003883, weight: 0.1522}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.3611}
  errors: [null, null, 0.344, null, 0.3542, null, 0.4039, null, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.0003376, weight: 0.8922}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.3846}
  errors: [null, null, null, null, 0.3558, 0.345, null, null, null, 0.4104, null]
- seed: 3
  solver: {proxy: true, lr: 0.00035, weight: 0.2361}
  seeds: [4000]
  best_trial: 19
  untuned: {solved: false, error: 0.3725}
  errors: [null, null, 0.344, null, null, 0.3585, null, 0.3477, null, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.03534, weight: 0.8395}
  seeds: [5000]
  best_trial: 18
  untuned: {solved: false, error: 0.3595}
  errors: [null, 0.344, null, null, 0.3359, null, 0.3969, null, 0.3337, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.2561, weight: 1.096}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: 0.3619}
  errors: [null, null, null, null, 0.3418, null, 0.3683, 0.3915, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.007628, weight: 0.2367}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: false, error: 0.3846}
  errors: [null, null, 0.3278, null, 0.4109, null, 0.3769, null, null, 0.3569, null]
- seed: 7
  solver: {proxy: true, lr: 0.01625, weight: 0.5001}
  seeds: [8000]
  best_trial: 16
  untuned: {solved: false, error: 0.3765}
  errors: [null, null, null, 0.3472, null, null, null, null, null, 0.3645, null]
- seed: 8
  solver: {proxy: true, lr: 0.5497, weight: 0.8405}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.3652}
  errors: [0.3499, 0.3575, null, null, null, null, 0.406, null, null, null, 0.3413]
- seed: 9
  solver: {proxy: true, lr: 0.1856, weight: 0.7266}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.3749}
  errors: [null, 0.3477, null, null, null, null, null, 0.3553, null, null, null]
