format: 2
solver: {lr: 0.07898, weight: 17.17}
provenance:
  study: 42eaa1c9574f53e4
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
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
  solver: {lr: 0.07898, weight: 17.17}
  seeds: [1000]
  best_trial: 16
  untuned: {solved: true, error: 0.02228}
  errors: [null, 0.03343, null, null, null, 0.02786, null, null, null, null, 0.03343]
- seed: 1
  solver: {lr: 0.1021, weight: 52.34}
  seeds: [2000]
  best_trial: 13
  untuned: {solved: true, error: 0.0195}
  errors: [null, 0.03064, null, null, null, null, 0.04178, null, null, null, null]
- seed: 2
  solver: {lr: 0.05703, weight: 26.55}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: true, error: 0.02507}
  errors: [null, null, null, null, null, 0.02786, null, null, null, 0.03621, null]
- seed: 3
  solver: {lr: 0.07983, weight: 0.7345}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: false, error: 0.02228}
  errors: [0.03621, null, null, null, 0.02507, null, null, null, null, null, 0.03343]
- seed: 4
  solver: {lr: 0.06781, weight: 0.7411}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: true, error: 0.0195}
  errors: [null, 0.03064, null, null, null, null, null, 0.05292, null, 0.03064, null]
- seed: 5
  solver: {lr: 0.1011, weight: 15.16}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: true, error: 0.02228}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.03621]
- seed: 6
  solver: {lr: 0.08245, weight: 77.42}
  seeds: [7000]
  best_trial: 16
  untuned: {solved: false, error: 0.02228}
  errors: [null, null, null, null, null, null, 0.04457, null, 0.03064, null, null]
- seed: 7
  solver: {lr: 0.06195, weight: 2.249}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: 0.02507}
  errors: [null, 0.03064, null, null, null, null, null, null, null, 0.02507, null]
- seed: 8
  solver: {lr: 0.06415, weight: 8.306}
  seeds: [9000]
  best_trial: 11
  untuned: {solved: true, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, 0.03064, null]
- seed: 9
  solver: {lr: 0.1205, weight: 0.7843}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: true, error: 0.02786}
  errors: [0.03621, null, null, 0.03621, null, null, null, null, 0.02228, null, null]
