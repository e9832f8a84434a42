format: 2
solver: {lr: 0.1713, dual_lr: 0.1132, rho: 87.02}
provenance:
  study: d391f9551b043aef
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.2086, dual_lr: 16.52, rho: 1.01}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: 0.1833}
  errors: [0.2685, 0.0007153, null]
- seed: 1
  solver: {lr: 0.6492, dual_lr: 27.75, rho: 0.01577}
  seeds: [2000]
  best_trial: 6
  untuned: {solved: true, error: 0.1833}
  errors: [null, null, 0.003687]
- seed: 2
  solver: {lr: 0.1137, dual_lr: 0.02655, rho: 1.271}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: true, error: 0.1832}
  errors: [0.001, null, null]
- seed: 3
  solver: {lr: 0.1713, dual_lr: 0.1132, rho: 87.02}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: true, error: 0.183}
  errors: [0.0001241, null, 0.0009444]
- seed: 4
  solver: {lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: true, error: 0.183}
  errors: [null, null, null]
- seed: 5
  solver: {lr: 0.0783, dual_lr: 0.0839, rho: 7.094}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: true, error: 0.1833}
  errors: [null, null, 0.1991]
- seed: 6
  solver: {lr: 0.01306, dual_lr: 0.05321, rho: 2.091}
  seeds: [7000]
  best_trial: 7
  untuned: {solved: true, error: 0.1832}
  errors: [null, 0.0004731, null]
- seed: 7
  solver: {lr: 0.0109, dual_lr: 0.04857, rho: 7.417}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: true, error: 0.1833}
  errors: [2.373e-05, null, null]
- seed: 8
  solver: {lr: 0.9189, dual_lr: 0.6024, rho: 0.304}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: true, error: 0.1831}
  errors: [0.1956, 0.01221, null]
- seed: 9
  solver: {lr: 0.2867, dual_lr: 0.5413, rho: 48.44}
  seeds: [10000]
  best_trial: 8
  untuned: {solved: true, error: 0.1831}
  errors: [2.981e-05, null, null]
