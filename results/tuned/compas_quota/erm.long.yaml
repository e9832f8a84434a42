format: 2
solver: {lr: 0.03}
provenance:
  study: 9f473e25c6b61cd7
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.4166}
  seeds: [1000]
  best_trial: 3
  untuned: {solved: false, error: 0.336}
  errors: [0.3256, 0.324, 0.3267]
- seed: 1
  solver: {lr: 0.2408}
  seeds: [2000]
  best_trial: 5
  untuned: {solved: false, error: 0.3279}
  errors: [0.3207, 0.3234, 0.3267]
- seed: 2
  solver: {lr: 0.5386}
  seeds: [3000]
  best_trial: 5
  untuned: {solved: false, error: 0.3263}
  errors: [0.3267, 0.3251, 0.3359]
- seed: 3
  solver: {lr: 0.03}
  seeds: [4000]
  best_trial: 1
  untuned: {solved: false, error: 0.3263}
  errors: [0.3245, 0.3175, 0.3164]
- seed: 4
  solver: {lr: 0.03}
  seeds: [5000]
  best_trial: 1
  untuned: {solved: false, error: 0.332}
  errors: [0.3224, 0.3116, 0.3137]
- seed: 5
  solver: {lr: 0.02248}
  seeds: [6000]
  best_trial: 2
  untuned: {solved: false, error: 0.3287}
  errors: [0.3213, 0.3391, 0.3213]
- seed: 6
  solver: {lr: 0.04618}
  seeds: [7000]
  best_trial: 8
  untuned: {solved: false, error: 0.3393}
  errors: [0.3229, 0.3229, 0.3164]
- seed: 7
  solver: {lr: 0.03}
  seeds: [8000]
  best_trial: 1
  untuned: {solved: false, error: 0.3271}
  errors: [0.311, 0.3094, 0.3094]
- seed: 8
  solver: {lr: 0.559}
  seeds: [9000]
  best_trial: 3
  untuned: {solved: false, error: 0.3069}
  errors: [0.331, 0.3278, 0.3299]
- seed: 9
  solver: {lr: 0.07243}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: false, error: 0.3093}
  errors: [0.3321, 0.338, 0.3321]
