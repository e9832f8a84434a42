format: 2
solver: {lr: 0.1474, weight: 0.7894}
provenance:
  study: 0d36cacd9c7cfdcd
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.1662, weight: 0.5067}
  seeds: [1000]
  best_trial: 9
  untuned: {solved: false, error: 0.3599}
  errors: [null, null, null, null, null, null, null, 0.3666, null, null, null]
- seed: 1
  solver: {lr: 0.1073, weight: 0.8059}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: 0.3033}
  errors: [0.5445, null, null, null, null, null, 0.3027, null, null, null, 0.8252]
- seed: 2
  solver: {lr: 0.1523, weight: 0.69}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.2973}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.1619, weight: 0.9887}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.2906}
  errors: [null, null, null, null, null, null, null, null, null, 0.8242, null]
- seed: 4
  solver: {lr: 0.5494, weight: 0.009563}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: 0.2926}
  errors: [null, null, 0.8462, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.1091, weight: 1.408}
  seeds: [6000]
  best_trial: 16
  untuned: {solved: false, error: 0.3145}
  errors: [0.7213, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.05, weight: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 0.3983}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.1474, weight: 0.7894}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: false, error: 0.3329}
  errors: [null, null, null, null, null, null, 0.6703, null, null, null, null]
- seed: 8
  solver: {lr: 0.1514, weight: 1.501}
  seeds: [9000]
  best_trial: 16
  untuned: {solved: false, error: 0.3205}
  errors: [null, null, null, 0.6793, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.1152, weight: 1.454}
  seeds: [10000]
  best_trial: 17
  untuned: {solved: false, error: 0.3182}
  errors: [null, 0.8052, null, 0.8042, null, null, null, null, null, null, null]
