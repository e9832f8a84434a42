format: 2
solver: {lr: 0.09141, weight: 40.29}
provenance:
  study: ae97ddfe0bac8aa9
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
  solver: {lr: 0.04717, weight: 29.98}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.03621}
  errors: [null, 0.03621, null, null, null, null, null, null, null, 0.03064, null]
- seed: 1
  solver: {lr: 0.05844, weight: 32.18}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.04477, weight: 5.25}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.06922, weight: 48.07}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.02786}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.03064]
- seed: 4
  solver: {lr: 0.09064, weight: 24.74}
  seeds: [5000]
  best_trial: 16
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, 0.04178, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.08379, weight: 27.44}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.0195}
  errors: [0.03621, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07805, weight: 7.404}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.03064}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.09141, weight: 40.29}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.01671}
  errors: [null, 0.03343, null, null, null, null, null, 0.02507, null, null, null]
- seed: 8
  solver: {lr: 0.05316, weight: 39.56}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.02507}
  errors: [null, null, 0.04178, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.05956, weight: 43.83}
  seeds: [10000]
  best_trial: 13
  untuned: {solved: false, error: 0.01671}
  errors: [null, null, null, 0.03621, null, null, null, null, null, null, null]
