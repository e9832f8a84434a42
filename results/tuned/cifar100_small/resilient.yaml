format: 2
solver: {lr: 0.01843, dual_lr: 0.02393, cost: 8.499}
provenance:
  study: 74d92ba526c22bbc
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5b1687e0af73d795}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.04112, dual_lr: 0.03389, cost: 139.7}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.59}
  errors: [null, null, null, null, null, null, 0.685, null, null, null, 0.671]
- seed: 1
  solver: {lr: 0.01017, dual_lr: 0.1414, cost: 4.999}
  seeds: [2000]
  best_trial: 3
  untuned: {solved: true, error: 0.592}
  errors: [null, 0.581, null, null, 0.673, null, 0.603, null, null, null, 0.619]
- seed: 2
  solver: {lr: 0.01664, dual_lr: 0.8646, cost: 1.753}
  seeds: [3000]
  best_trial: 17
  untuned: {solved: true, error: 0.572}
  errors: [0.62, null, 0.61, null, 0.661, null, 0.639, null, 0.675, null, null]
- seed: 3
  solver: {lr: 0.01263, dual_lr: 0.06984, cost: 4.643}
  seeds: [4000]
  best_trial: 22
  untuned: {solved: true, error: 0.578}
  errors: [null, null, null, 0.595, null, 0.706, null, 0.646, null, 0.613, null]
- seed: 4
  solver: {lr: 0.08657, dual_lr: 0.028, cost: 0.1815}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: true, error: 0.554}
  errors: [0.564, null, null, null, null, null, 0.659, null, null, null, null]
- seed: 5
  solver: {lr: 0.09718, dual_lr: 0.02589, cost: 6.356}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: true, error: 0.6}
  errors: [null, null, null, 0.679, null, 0.601, null, null, null, 0.591, null]
- seed: 6
  solver: {lr: 0.01351, dual_lr: 0.3662, cost: 44.56}
  seeds: [7000]
  best_trial: 19
  untuned: {solved: true, error: 0.595}
  errors: [null, null, null, 0.591, null, 0.697, null, 0.644, null, 0.691, null]
- seed: 7
  solver: {lr: 0.05077, dual_lr: 0.01705, cost: 0.2095}
  seeds: [8000]
  best_trial: 18
  untuned: {solved: true, error: 0.582}
  errors: [0.682, null, 0.617, null, null, null, 0.599, null, 0.696, 0.6, null]
- seed: 8
  solver: {lr: 0.01091, dual_lr: 1.134, cost: 151.1}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: 0.592}
  errors: [0.563, 0.667, null, 0.602, null, null, null, 0.577, null, 0.704, null]
- seed: 9
  solver: {lr: 0.01843, dual_lr: 0.02393, cost: 8.499}
  seeds: [10000]
  best_trial: 2
  untuned: {solved: true, error: 0.584}
  errors: [0.586, null, null, null, null, null, 0.704, null, null, null, null]
