format: 2
solver: {lr: 0.2056, dual_lr: 0.02984, rho: 1.557}
provenance:
  study: fb0c10341805688c
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: cef00b71c3d8b6ac}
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
  solver: {lr: 0.1302, dual_lr: 0.08008, rho: 0.06617}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: false, error: 0.3273}
  errors: [null, null, null, null, null, null, 0.3826, null, null, null, null]
- seed: 1
  solver: {lr: 0.2056, dual_lr: 0.02984, rho: 1.557}
  seeds: [2000]
  best_trial: 15
  untuned: {solved: false, error: 0.2289}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 2
  solver: {lr: 0.1839, dual_lr: 0.01649, rho: 0.003339}
  seeds: [3000]
  best_trial: 14
  untuned: {solved: false, error: 0.201}
  errors: [0.3387, null, 0.8492, null, null, null, 0.5744, null, null, null, null]
- seed: 3
  solver: {lr: 0.2247, dual_lr: 0.0001683, rho: 15.32}
  seeds: [4000]
  best_trial: 8
  untuned: {solved: false, error: 0.2251}
  errors: [null, null, 0.8382, null, null, null, 0.5135, null, null, null, null]
- seed: 4
  solver: {lr: 0.1414, dual_lr: 0.07728, rho: 0.00887}
  seeds: [5000]
  best_trial: 14
  untuned: {solved: false, error: 0.2358}
  errors: [0.8671, null, 0.8482, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {lr: 0.2122, dual_lr: 0.08222, rho: 2.043}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.2372}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.1743, dual_lr: 0.0006587, rho: 5.641}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.2298}
  errors: [null, null, 0.5774, null, null, null, 0.8012, null, null, null, 0.7872]
- seed: 7
  solver: {lr: 0.4057, dual_lr: 0.01575, rho: 0.002061}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.2069}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {lr: 0.435, dual_lr: 0.0009851, rho: 1.819}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.2375}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {lr: 0.2435, dual_lr: 0.2505, rho: 0.3142}
  seeds: [10000]
  best_trial: 22
  untuned: {solved: false, error: 0.2586}
  errors: [null, 0.8082, null, 0.7502, null, null, null, 0.7732, null, null, null]
