format: 2
solver: {lr: 0.04065, weight: 6.559}
provenance:
  study: e534dda51480f37b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    weight: [0.002, 200.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.751, weight: 4.072}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: false, error: 0.2586}
  errors: [null, null, 0.000146]
- seed: 1
  solver: {lr: 0.01371, weight: 54.42}
  seeds: [2000]
  best_trial: 7
  untuned: {solved: false, error: 0.2609}
  errors: [null, 0.004969, null]
- seed: 2
  solver: {lr: 0.005812, weight: 5.613}
  seeds: [3000]
  best_trial: 6
  untuned: {solved: false, error: 0.2581}
  errors: [null, 0.000332, null]
- seed: 3
  solver: {lr: 0.0771, weight: 3.981}
  seeds: [4000]
  best_trial: 4
  untuned: {solved: false, error: 0.2589}
  errors: [null, 0.002218, 1.457e-06]
- seed: 4
  solver: {lr: 0.1012, weight: 7.118}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: false, error: 0.2575}
  errors: [null, null, 0.0003938]
- seed: 5
  solver: {lr: 0.04085, weight: 3.302}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: 0.2594}
  errors: [null, null, 9.66e-06]
- seed: 6
  solver: {lr: 0.3125, weight: 5.714}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: 0.2593}
  errors: [null, 5.674e-05, null]
- seed: 7
  solver: {lr: 0.04065, weight: 6.559}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: 0.2592}
  errors: [null, null, null]
- seed: 8
  solver: {lr: 0.1537, weight: 27.68}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.2576}
  errors: [0.0003997, null, null]
- seed: 9
  solver: {lr: 0.00426, weight: 3.984}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: 0.2577}
  errors: [null, null, null]
