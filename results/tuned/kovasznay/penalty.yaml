format: 2
solver: {lr: 0.1362, weight: 28.04}
provenance:
  study: fcfd5f1f526368b9
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a6c6fbfcb0f5da5f}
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
  solver: {lr: 0.1249, weight: 10.78}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.6375}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.07327, weight: 41.73}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.629}
  errors: [null, null, null, 0.3205, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1299, weight: 38.63}
  seeds: [3000]
  best_trial: 18
  untuned: {solved: false, error: 0.586}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1362, weight: 28.04}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: false, error: 0.6423}
  errors: [null, null, null, null, null, null, null, null, null, 0.1759, null]
- seed: 4
  solver: {lr: 0.141, weight: 22.48}
  seeds: [5000]
  best_trial: 2
  untuned: {solved: false, error: 0.6343}
  errors: [0.2135, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.09322, weight: 5.239}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: 0.6273}
  errors: [null, null, null, null, 0.5133, null, null, null, null, null, 0.2736]
- seed: 6
  solver: {lr: 0.1045, weight: 17.58}
  seeds: [7000]
  best_trial: 20
  untuned: {solved: false, error: 0.6207}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.08287, weight: 25.9}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.6117}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.1164, weight: 7.155}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: 0.6326}
  errors: [null, null, 0.114, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.09112, weight: 37.18}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: 0.6362}
  errors: [null, null, null, null, 0.2915, null, null, null, null, null, null]
