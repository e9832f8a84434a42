format: 2
solver: {lr: 0.06072, dual_lr: 13.86, kp: 4.559, nu: 0.2177}
provenance:
  study: 6ed80d2dbe6224b1
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 639aeff51155ebdc}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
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
  solver: {lr: 0.04, dual_lr: 0.01, kp: 1.0, nu: 0.0}
  seeds: [1000]
  best_trial: 1
  untuned: {solved: true, error: -9.631}
  errors: [null, -6.64, null]
- seed: 1
  solver: {lr: 0.03891, dual_lr: 0.9634, kp: 0.02786, nu: 0.7338}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: false, error: -9.897}
  errors: [null, -9.591, null]
- seed: 2
  solver: {lr: 0.001069, dual_lr: 0.7469, kp: 0.009532, nu: 0.934}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: -10.25}
  errors: [null, null, -5.417]
- seed: 3
  solver: {lr: 0.01441, dual_lr: 0.1028, kp: 2.144, nu: 0.05878}
  seeds: [4000]
  best_trial: 5
  untuned: {solved: true, error: -6.339}
  errors: [null, null, null]
- seed: 4
  solver: {lr: 0.03406, dual_lr: 3.98, kp: 11.65, nu: 0.4929}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: true, error: -9.446}
  errors: [-9.557, null, -9.586]
- seed: 5
  solver: {lr: 0.06072, dual_lr: 13.86, kp: 4.559, nu: 0.2177}
  seeds: [6000]
  best_trial: 6
  untuned: {solved: false, error: -10.63}
  errors: [-9.831, null, null]
- seed: 6
  solver: {lr: 0.02575, dual_lr: 1.679, kp: 5.905, nu: 0.3934}
  seeds: [7000]
  best_trial: 5
  untuned: {solved: false, error: -11.36}
  errors: [null, -9.706, null]
- seed: 7
  solver: {lr: 0.0927, dual_lr: 2.142, kp: 3.619, nu: 0.5605}
  seeds: [8000]
  best_trial: 7
  untuned: {solved: false, error: -10.56}
  errors: [null, null, -9.347]
- seed: 8
  solver: {lr: 0.04573, dual_lr: 0.05139, kp: 2.413, nu: 0.08787}
  seeds: [9000]
  best_trial: 5
  untuned: {solved: false, error: -10.56}
  errors: [-8.597, null, null]
- seed: 9
  solver: {lr: 0.1322, dual_lr: 27.48, kp: 17.77, nu: 0.1455}
  seeds: [10000]
  best_trial: 6
  untuned: {solved: false, error: -11.37}
  errors: [null, -7.411, null]
