format: 2
solver: {lr: 0.9941, dual_lr: 0.8357}
provenance:
  study: 86e872d5d770a02b
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 81f9f936acfdcb8d}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08366, dual_lr: 0.03167}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: -9.957}
  errors: [null, -8.545, null, null, null, -0.2015, null, null, null, null, -0.4338]
- seed: 1
  solver: {lr: 0.6606, dual_lr: 0.9429}
  seeds: [2000]
  best_trial: 16
  untuned: {solved: false, error: -9.74}
  errors: [-8.423, null, null, -0.5217, null, null, -8.574, null, null, null, null]
- seed: 2
  solver: {lr: 2.072, dual_lr: 0.563}
  seeds: [3000]
  best_trial: 24
  untuned: {solved: false, error: -9.996}
  errors: [null, null, null, -8.624, null, -6.769, null, null, null, -0.03083, null]
- seed: 3
  solver: {lr: 1.237, dual_lr: 1.435}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: -9.753}
  errors: [null, -0.404, null, null, -8.418, null, null, null, null, -3.926, -0.2741]
- seed: 4
  solver: {lr: 0.2618, dual_lr: 0.2978}
  seeds: [5000]
  best_trial: 20
  untuned: {solved: false, error: -9.945}
  errors: [-0.1737, null, -8.856, null, null, null, -4.377, null, null, null, null]
- seed: 5
  solver: {lr: 0.09248, dual_lr: 0.03961}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: false, error: -9.695}
  errors: [null, null, null, null, -8.211, null, null, null, -7.172, null, null]
- seed: 6
  solver: {lr: 0.2982, dual_lr: 0.07347}
  seeds: [7000]
  best_trial: 21
  untuned: {solved: false, error: -10.02}
  errors: [null, null, null, -8.383, null, -0.1685, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.09046, dual_lr: 0.0329}
  seeds: [8000]
  best_trial: 3
  untuned: {solved: false, error: -9.97}
  errors: [null, -8.807, null, null, null, -8.674, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.9941, dual_lr: 0.8357}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: false, error: -10.16}
  errors: [null, -0.1465, null, null, null, null, null, -1.405, null, null, null]
- seed: 9
  solver: {lr: 0.5785, dual_lr: 0.428}
  seeds: [10000]
  best_trial: 19
  untuned: {solved: false, error: -9.937}
  errors: [null, -8.699, null, -8.325, -0.3273, null, null, -0.04739, null, null, null]
