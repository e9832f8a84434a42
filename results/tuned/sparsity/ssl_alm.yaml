format: 2
solver: {lr: 0.09142, dual_lr: 0.04985, rho: 83.63}
provenance:
  study: 85bcc4182094d833
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 3.0]
    dual_lr: [0.0001, 30.0]
    rho: [0.001, 100.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.09142, dual_lr: 0.04985, rho: 83.63}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: false, error: 0.2074}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {lr: 0.2132, dual_lr: 0.01637, rho: 96.83}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: 0.2151}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 2.366, dual_lr: 0.001477, rho: 84.45}
  seeds: [3000]
  best_trial: 10
  untuned: {solved: false, error: 0.3152}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.03101, dual_lr: 0.6854, rho: 96.77}
  seeds: [4000]
  best_trial: 9
  untuned: {solved: false, error: 0.2109}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 4
  solver: {lr: 2.552, dual_lr: 0.01841, rho: 59.7}
  seeds: [5000]
  best_trial: 5
  untuned: {solved: false, error: 0.2028}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.02916, dual_lr: 0.004476, rho: 68.18}
  seeds: [6000]
  best_trial: 17
  untuned: {solved: false, error: 0.2278}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.07013, dual_lr: 0.01929, rho: 90.02}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: false, error: 0.224}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {lr: 0.03463, dual_lr: 0.001203, rho: 87.8}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: false, error: 0.218}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.2426, dual_lr: 1.929, rho: 68.26}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.198}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.7987, dual_lr: 0.0002318, rho: 73.77}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.2222}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
