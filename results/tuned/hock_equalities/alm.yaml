format: 2
solver: {lr: 0.1291, dual_lr: 0.04986, rho: 4.88}
provenance:
  study: f86c5abfc656d048
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 8386401eef09054f}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.01668, dual_lr: 0.08562, rho: 4.278}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 4.471e-05}
  errors: [null, null, null, null, null, 0.002185, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.7029, dual_lr: 0.2115, rho: 5.476}
  seeds: [2000]
  best_trial: 24
  untuned: {solved: true, error: 7.987e-05}
  errors: [null, null, 0.0005671, 0.2066, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.01763, dual_lr: 0.06421, rho: 2.434}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 8.156e-05}
  errors: [6.278e-05, null, null, null, null, null, 0.007611, null, null, null, null]
- seed: 3
  solver: {lr: 0.6213, dual_lr: 0.0001946, rho: 7.302}
  seeds: [4000]
  best_trial: 14
  untuned: {solved: false, error: 5.663e-05}
  errors: [null, 0.0003062, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 0.1291, dual_lr: 0.04986, rho: 4.88}
  seeds: [5000]
  best_trial: 24
  untuned: {solved: true, error: 7.514e-05}
  errors: [null, null, null, 0.0006592, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.03189, dual_lr: 0.664, rho: 7.792}
  seeds: [6000]
  best_trial: 20
  untuned: {solved: false, error: 0.0001441}
  errors: [null, null, 0.02546, 0.0001094, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.03, dual_lr: 0.01, rho: 1.0}
  seeds: [7000]
  best_trial: 1
  untuned: {solved: true, error: 3.053e-05}
  errors: [null, null, null, null, null, null, null, null, 0.01528, null, null]
- seed: 7
  solver: {lr: 0.09933, dual_lr: 0.06173, rho: 14.16}
  seeds: [8000]
  best_trial: 20
  untuned: {solved: false, error: 7.031e-05}
  errors: [null, null, null, null, null, null, 9.638e-05, null, 0.02714, null, null]
- seed: 8
  solver: {lr: 0.02147, dual_lr: 0.06994, rho: 7.565}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: true, error: 9.037e-05}
  errors: [0.02947, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.3993, dual_lr: 0.03357, rho: 1.978}
  seeds: [10000]
  best_trial: 3
  untuned: {solved: true, error: 8.043e-05}
  errors: [null, 4.258e-05, null, 0.0009121, null, null, null, null, null, null, null]
