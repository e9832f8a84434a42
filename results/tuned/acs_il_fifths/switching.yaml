format: 2
solver: {proxy: false, lr: 0.04207, constraint_lr: 0.01297, threshold: 7.631e-05}
provenance:
  study: cf535995bad44327
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: b6c70d3cf728b70e}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 100.0]
    threshold: [1.0e-06, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.04081, constraint_lr: 0.01832, threshold: 1.547e-06}
  seeds: [1000]
  best_trial: 20
  untuned: {solved: true, error: 0.3334}
  errors: [null, null, null, 0.2702, 0.3268, null, null, 0.3426, 0.3582, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.2268, constraint_lr: 0.1147, threshold: 0.002163}
  seeds: [2000]
  best_trial: 19
  untuned: {solved: true, error: 0.3593}
  errors: [null, null, null, 0.307, null, null, null, null, null, null, 0.3342]
- seed: 2
  solver: {proxy: false, lr: 0.03115, constraint_lr: 0.01533, threshold: 0.01531}
  seeds: [3000]
  best_trial: 22
  untuned: {solved: true, error: 0.3023}
  errors: [null, null, null, null, null, null, null, 0.2938, null, null, 0.2456]
- seed: 3
  solver: {proxy: false, lr: 0.1191, constraint_lr: 0.004717, threshold: 7.202e-05}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: true, error: 0.3736}
  errors: [null, null, null, null, 0.2439, 0.3741, null, null, null, 0.3323, null]
- seed: 4
  solver: {proxy: true, lr: 0.0674, constraint_lr: 0.01266, threshold: 0.0002584}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.3653}
  errors: [0.296, null, null, null, null, null, 0.2356, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.06124, constraint_lr: 0.00648, threshold: 5.07e-05}
  seeds: [6000]
  best_trial: 3
  untuned: {solved: true, error: 0.3769}
  errors: [null, 0.2371, null, null, null, null, 0.2564, null, null, null, 0.2966]
- seed: 6
  solver: {proxy: false, lr: 0.2823, constraint_lr: 0.0263, threshold: 0.002782}
  seeds: [7000]
  best_trial: 24
  untuned: {solved: true, error: 0.3558}
  errors: [0.2439, null, null, null, null, null, null, null, null, null, 0.3849]
- seed: 7
  solver: {proxy: false, lr: 0.04207, constraint_lr: 0.01297, threshold: 7.631e-05}
  seeds: [8000]
  best_trial: 17
  untuned: {solved: true, error: 0.3909}
  errors: [0.2555, null, null, null, null, 0.2782, null, 0.2688, 0.3462, null, 0.2483]
- seed: 8
  solver: {proxy: true, lr: 0.0426, constraint_lr: 0.009823, threshold: 0.006865}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.4006}
  errors: [null, null, null, 0.2932, null, null, null, null, 0.2513, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.004241, constraint_lr: 0.007252, threshold: 0.0007612}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.5003}
  errors: [null, null, null, null, null, null, 0.3297, null, null, null, null]
