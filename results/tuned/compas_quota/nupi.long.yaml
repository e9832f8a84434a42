format: 2
solver: {proxy: true, lr: 0.02499, dual_lr: 0.002269, kp: 0.4243, nu: 0.786}
provenance:
  study: cc4c4a7d0ad4ae81
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    kp: [0.001, 30.0]
    nu: [0.0, 0.99]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01279, dual_lr: 0.001827, kp: 1.839, nu: 0.1406}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: false, error: 0.3692}
  errors: [null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.0387, dual_lr: 0.08848, kp: 2.179, nu: 0.9487}
  seeds: [2000]
  best_trial: 4
  untuned: {solved: true, error: 0.3368}
  errors: [null, null, 0.344]
- seed: 2
  solver: {proxy: true, lr: 0.971, dual_lr: 0.01603, kp: 0.3555, nu: 0.1854}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: 0.336}
  errors: [0.3515, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.06689, dual_lr: 0.001854, kp: 0.5262, nu: 0.1894}
  seeds: [4000]
  best_trial: 6
  untuned: {solved: true, error: 0.3611}
  errors: [0.3488, null, null]
- seed: 4
  solver: {proxy: true, lr: 0.02499, dual_lr: 0.002269, kp: 0.4243, nu: 0.786}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: 0.3522}
  errors: [0.3418, 0.3315, null]
- seed: 5
  solver: {proxy: true, lr: 0.004318, dual_lr: 0.002303, kp: 0.004323, nu: 0.2091}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: false, error: 0.3506}
  errors: [null, 0.351, null]
- seed: 6
  solver: {proxy: false, lr: 0.1755, dual_lr: 1.584, kp: 5.173, nu: 0.3446}
  seeds: [7000]
  best_trial: 3
  untuned: {solved: false, error: 0.3587}
  errors: [0.3294, 0.324, null]
- seed: 7
  solver: {proxy: false, lr: 0.06393, dual_lr: 0.0009189, kp: 2.541, nu: 0.1372}
  seeds: [8000]
  best_trial: 5
  untuned: {solved: false, error: 0.3328}
  errors: [null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.01186, dual_lr: 0.002939, kp: 4.027, nu: 0.1196}
  seeds: [9000]
  best_trial: 6
  untuned: {solved: false, error: 0.3433}
  errors: [null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.001109, dual_lr: 0.0007395, kp: 6.175, nu: 0.6742}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: 0.3449}
  errors: [null, null, null]
