format: 2
solver: {lr: 0.008954, dual_lr: 0.05114}
provenance:
  study: b9344712caea25e3
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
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
  solver: {lr: 0.01545, dual_lr: 17.81}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: true, error: 0.59}
  errors: [null, 0.609, null, 0.59, null, 0.674, null, 0.595, null, 0.67, null]
- seed: 1
  solver: {lr: 0.008954, dual_lr: 0.05114}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.591}
  errors: [null, null, null, 0.669, null, 0.594, null, null, null, 0.627, null]
- seed: 2
  solver: {lr: 0.0107, dual_lr: 0.5128}
  seeds: [3000]
  best_trial: 20
  untuned: {solved: true, error: 0.572}
  errors: [0.62, null, 0.693, 0.606, null, null, 0.68, null, 0.634, null, null]
- seed: 3
  solver: {lr: 0.02922, dual_lr: 2.869}
  seeds: [4000]
  best_trial: 16
  untuned: {solved: true, error: 0.579}
  errors: [null, null, null, 0.615, null, 0.672, null, null, 0.591, 0.698, null]
- seed: 4
  solver: {lr: 0.02753, dual_lr: 0.01248}
  seeds: [5000]
  best_trial: 23
  untuned: {solved: true, error: 0.554}
  errors: [null, 0.635, null, null, null, 0.66, null, 0.574, null, 0.581, null]
- seed: 5
  solver: {lr: 0.0293, dual_lr: 0.01445}
  seeds: [6000]
  best_trial: 10
  untuned: {solved: true, error: 0.6}
  errors: [null, null, 0.625, null, 0.606, null, null, null, 0.59, null, 0.684]
- seed: 6
  solver: {lr: 0.01614, dual_lr: 5.158}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: true, error: 0.593}
  errors: [0.682, null, null, null, 0.707, null, 0.601, null, null, null, 0.591]
- seed: 7
  solver: {lr: 0.05497, dual_lr: 0.01831}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: true, error: 0.583}
  errors: [0.702, null, 0.594, null, null, null, 0.596, null, 0.68, null, null]
- seed: 8
  solver: {lr: 0.009526, dual_lr: 0.03171}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: true, error: 0.591}
  errors: [null, null, null, 0.581, null, 0.664, null, null, null, 0.586, null]
- seed: 9
  solver: {lr: 0.008951, dual_lr: 0.09141}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: true, error: 0.584}
  errors: [null, 0.652, null, 0.598, 0.595, null, null, 0.62, null, 0.663, null]
