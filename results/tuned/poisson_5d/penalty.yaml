format: 2
solver: {lr: 0.08669, weight: 123.8}
provenance:
  study: d485998bf146c3b7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: fd73341f18e3f459}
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
  solver: {lr: 0.1349, weight: 37.12}
  seeds: [1000]
  best_trial: 17
  untuned: {solved: false, error: 0.04254}
  errors: [null, 0.01188, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.08669, weight: 123.8}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: 0.06362}
  errors: [null, null, null, null, null, null, null, null, 0.007335, null, null]
- seed: 2
  solver: {lr: 0.0338, weight: 13.06}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: 0.03127}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.07781, weight: 49.93}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.04548}
  errors: [0.007805, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07301, weight: 46.32}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: false, error: 0.03076}
  errors: [null, null, null, null, null, null, null, null, null, 0.01092, null]
- seed: 5
  solver: {lr: 0.02119, weight: 28.08}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: false, error: 0.06335}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03556, weight: 91.32}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: false, error: 0.07006}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.06662, weight: 136.8}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.04163}
  errors: [null, null, null, null, null, null, null, null, null, null, 0.008233]
- seed: 8
  solver: {lr: 0.08849, weight: 38.79}
  seeds: [9000]
  best_trial: 21
  untuned: {solved: false, error: 0.03754}
  errors: [null, null, null, null, null, 0.009581, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.105, weight: 19.42}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.05236}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
