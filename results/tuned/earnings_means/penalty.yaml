format: 2
solver: {lr: 0.04704, weight: 0.05988}
provenance:
  study: e4eab7cdf377193b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 0f5737803ea90c6d, problem: 35464bfb56d6ce9b}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.00595, weight: 0.05129}
  seeds: [1000]
  best_trial: 19
  untuned: {solved: true, error: 9.806}
  errors: [null, null, 9.576, null, null, 9.673, null, null, 9.548, null, null]
- seed: 1
  solver: {lr: 0.01741, weight: 0.04394}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 9.708}
  errors: [9.441, 9.949, null, null, null, 8.956, 9.695, null, null, 9.529, null]
- seed: 2
  solver: {lr: 0.02661, weight: 0.06739}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: true, error: 9.687}
  errors: [10.03, null, null, null, 9.868, null, null, 9.896, 9.12, null, 9.364]
- seed: 3
  solver: {lr: 0.1622, weight: 0.04969}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: true, error: 9.612}
  errors: [null, null, null, null, 9.652, null, null, 9.805, null, null, 9.574]
- seed: 4
  solver: {lr: 0.04704, weight: 0.05988}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 9.703}
  errors: [null, null, 9.606, null, null, 9.381, 8.933, null, null, null, null]
- seed: 5
  solver: {lr: 0.06019, weight: 0.03677}
  seeds: [6000]
  best_trial: 21
  untuned: {solved: true, error: 9.786}
  errors: [null, null, null, null, null, null, null, 9.017, 9.845, null, null]
- seed: 6
  solver: {lr: 0.03745, weight: 0.05256}
  seeds: [7000]
  best_trial: 14
  untuned: {solved: true, error: 9.69}
  errors: [9.862, null, 9.128, 9.844, null, null, 9.736, null, null, null, null]
- seed: 7
  solver: {lr: 0.02398, weight: 0.03877}
  seeds: [8000]
  best_trial: 21
  untuned: {solved: true, error: 9.723}
  errors: [9.868, null, null, null, null, 9.045, 9.518, null, null, 9.64, 9.908]
- seed: 8
  solver: {lr: 0.1015, weight: 0.05124}
  seeds: [9000]
  best_trial: 14
  untuned: {solved: true, error: 9.66}
  errors: [null, 9.859, null, null, null, 9.019, 9.668, null, null, 9.324, null]
- seed: 9
  solver: {lr: 0.03676, weight: 0.05213}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: 9.823}
  errors: [9.727, null, null, 9.191, null, null, null, null, null, null, 9.368]
