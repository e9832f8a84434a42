format: 2
solver: {proxy: false, lr: 0.06755, constraint_lr: 0.06141, threshold: 5.524e-05}
provenance:
  study: 33cc55f94bcd4a2f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 5a23ab08880697b2}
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
  solver: {proxy: true, lr: 0.004766, constraint_lr: 0.0008861, threshold: 0.007145}
  seeds: [1000]
  best_trial: 24
  untuned: {solved: false, error: 0.4024}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 1
  solver: {proxy: false, lr: 0.3727, constraint_lr: 0.05782, threshold: 2.098e-06}
  seeds: [2000]
  best_trial: 17
  untuned: {solved: false, error: 0.3895}
  errors: [null, null, null, null, null, null, null, 0.3979, null, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.1638, constraint_lr: 0.11, threshold: 2.7e-06}
  seeds: [3000]
  best_trial: 9
  untuned: {solved: false, error: 0.3789}
  errors: [null, null, null, null, null, null, null, 0.371, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.007915, constraint_lr: 0.002539, threshold: 0.001121}
  seeds: [4000]
  best_trial: 17
  untuned: {solved: false, error: 0.3943}
  errors: [null, null, null, null, null, null, null, null, 0.4185, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.1373, constraint_lr: 0.1058, threshold: 6.971e-05}
  seeds: [5000]
  best_trial: 17
  untuned: {solved: false, error: 0.3814}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.06755, constraint_lr: 0.06141, threshold: 5.524e-05}
  seeds: [6000]
  best_trial: 19
  untuned: {solved: false, error: 0.3749}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.01016, constraint_lr: 0.001463, threshold: 0.009831}
  seeds: [7000]
  best_trial: 4
  untuned: {solved: false, error: 0.4016}
  errors: [null, null, 0.3429, null, null, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.5412, constraint_lr: 0.1517, threshold: 3.531e-06}
  seeds: [8000]
  best_trial: 24
  untuned: {solved: false, error: 0.3935}
  errors: [null, null, null, null, null, null, null, null, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.2943, constraint_lr: 0.05475, threshold: 0.001717}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.4089}
  errors: [0.372, null, null, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.08468, constraint_lr: 0.04372, threshold: 3.894e-05}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: false, error: 0.3854}
  errors: [null, 0.3688, null, null, null, null, null, null, null, null, null]
