format: 2
solver: {lr: 0.05143, dual_lr: 0.4534, cost: 37.08}
provenance:
  study: eb0491f581b6839b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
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
  solver: {lr: 0.08943, dual_lr: 0.103, cost: 87.11}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: -13.16}
  errors: [null, null, null, -8.756, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.1446, dual_lr: 0.9546, cost: 7.091}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: false, error: -15.55}
  errors: [null, null, -8.516, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1154, dual_lr: 2.475, cost: 18.45}
  seeds: [3000]
  best_trial: 19
  untuned: {solved: false, error: -13.31}
  errors: [null, null, null, null, null, null, null, null, -8.048, null, -7.84]
- seed: 3
  solver: {lr: 0.05143, dual_lr: 0.4534, cost: 37.08}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: false, error: -12.08}
  errors: [null, -8.692, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.07904, dual_lr: 1.018, cost: 26.88}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: -11.56}
  errors: [null, null, null, null, null, -8.329, null, null, -7.428, null, null]
- seed: 5
  solver: {lr: 0.1893, dual_lr: 4.216, cost: 6.477}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: -11.9}
  errors: [-7.309, null, null, null, -9.779, null, -6.148, null, null, null, null]
- seed: 6
  solver: {lr: 0.5153, dual_lr: 0.8795, cost: 109.1}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: -10.49}
  errors: [-9.556, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.4858, dual_lr: 3.456, cost: 98.19}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: -13.05}
  errors: [-8.338, null, -8.399, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.3214, dual_lr: 0.5732, cost: 15.65}
  seeds: [9000]
  best_trial: 18
  untuned: {solved: false, error: -13.71}
  errors: [null, null, null, null, null, -7.204, null, null, -7.944, null, -7.689]
- seed: 9
  solver: {lr: 0.5744, dual_lr: 2.111, cost: 0.5511}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: -13.37}
  errors: [-7.701, null, null, null, null, null, -8.716, null, null, null, null]
