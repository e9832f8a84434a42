format: 2
solver: {proxy: false, lr: 0.003912, weight: 0.4339}
provenance:
  study: 473d1c297c5c39ea
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {proxy: false, lr: 0.006996, weight: 0.173}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.4029}
  errors: [null, null, null, null, null, null, 0.3691, null, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.004588, weight: 0.2517}
  seeds: [2000]
  best_trial: 20
  untuned: {solved: true, error: 0.3856}
  errors: [0.4019, null, null, null, 0.4361, 0.3566, null, null, null, null, 0.4201]
- seed: 2
  solver: {proxy: false, lr: 0.003258, weight: 0.5362}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: true, error: 0.3834}
  errors: [0.4294, 0.3434, null, null, null, null, null, 0.384, null, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.002653, weight: 0.4387}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: true, error: 0.3448}
  errors: [null, null, null, 0.3697, null, null, null, null, null, null, 0.3562]
- seed: 4
  solver: {proxy: false, lr: 0.01276, weight: 0.264}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: true, error: 0.3678}
  errors: [0.3701, null, 0.433, null, null, null, 0.4325, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.01031, weight: 0.1644}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3232}
  errors: [null, 0.3134, null, 0.4078, null, null, null, null, null, 0.4217, null]
- seed: 6
  solver: {proxy: false, lr: 0.004646, weight: 0.3841}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: true, error: 0.3752}
  errors: [0.3989, null, null, 0.431, null, 0.3953, 0.3415, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.002164, weight: 0.3398}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.3543}
  errors: [null, null, null, null, null, null, null, null, null, 0.3746, null]
- seed: 8
  solver: {proxy: false, lr: 0.003912, weight: 0.4339}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: true, error: 0.3705}
  errors: [null, null, null, 0.3179, null, null, 0.3135, null, null, null, 0.4168]
- seed: 9
  solver: {proxy: false, lr: 0.003589, weight: 0.3072}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.3464}
  errors: [null, null, null, 0.359, null, null, null, null, null, null, null]
