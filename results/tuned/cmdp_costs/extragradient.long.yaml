format: 2
solver: {lr: 0.0658, dual_lr: 3.201}
provenance:
  study: 645ed869bb4041d0
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.0068, dual_lr: 0.03054}
  seeds: [1000]
  best_trial: 5
  untuned: {solved: true, error: -6.813}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.1045, dual_lr: 0.09743}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: -8.736}
  errors: [-8.127, null, null]
- seed: 2
  solver: {lr: 0.002004, dual_lr: 1.171}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: false, error: -9.622}
  errors: [-5.982, null, null]
- seed: 3
  solver: {lr: 0.3419, dual_lr: 0.1911}
  seeds: [4000]
  best_trial: 2
  untuned: {solved: false, error: -14.12}
  errors: [-7.302, null, null]
- seed: 4
  solver: {lr: 0.7078, dual_lr: 26.03}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: -9.634}
  errors: [-5.69, null, null]
- seed: 5
  solver: {lr: 0.0658, dual_lr: 3.201}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: false, error: -10.92}
  errors: [null, null, -9.661]
- seed: 6
  solver: {lr: 0.01209, dual_lr: 6.363}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: -11.83}
  errors: [null, null, -5.792]
- seed: 7
  solver: {lr: 0.001631, dual_lr: 3.521}
  seeds: [8000]
  best_trial: 2
  untuned: {solved: false, error: -10.51}
  errors: [-6.302, null, null]
- seed: 8
  solver: {lr: 0.03779, dual_lr: 6.12}
  seeds: [9000]
  best_trial: 8
  untuned: {solved: false, error: -10.16}
  errors: [null, -4.522, null]
- seed: 9
  solver: {lr: 0.01291, dual_lr: 0.03048}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: -11.81}
  errors: [null, null, null]
