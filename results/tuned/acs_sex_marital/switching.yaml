format: 2
solver: {proxy: true, lr: 0.009759, constraint_lr: 0.02244, threshold: 0.09714}
provenance:
  study: 4f17b75389384214
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    constraint_lr: [5.0e-05, 1.0]
    threshold: [0.0001, 3.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.01121, constraint_lr: 0.05441, threshold: 0.0006003}
  seeds: [1000]
  best_trial: 18
  untuned: {solved: true, error: 0.3799}
  errors: [0.3907, null, null, null, 0.3604, null, null, 0.3926, null, null, null]
- seed: 1
  solver: {proxy: true, lr: 0.009759, constraint_lr: 0.02244, threshold: 0.09714}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: 0.3924}
  errors: [null, null, 0.3624, null, 0.4153, null, null, null, 0.4323, null, null]
- seed: 2
  solver: {proxy: false, lr: 0.0002751, constraint_lr: 0.009942, threshold: 0.0369}
  seeds: [3000]
  best_trial: 23
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, 0.3841, null, null, 0.4008, null, null, null, 0.3617, null]
- seed: 3
  solver: {proxy: false, lr: 0.02117, constraint_lr: 0.02225, threshold: 0.0362}
  seeds: [4000]
  best_trial: 15
  untuned: {solved: false, error: 0.4392}
  errors: [0.4286, null, null, 0.387, 0.4348, null, null, null, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.147, constraint_lr: 0.003161, threshold: 0.0003267}
  seeds: [5000]
  best_trial: 8
  untuned: {solved: true, error: 0.4158}
  errors: [null, null, null, null, null, null, 0.3133, 0.3777, null, 0.386, null]
- seed: 5
  solver: {proxy: true, lr: 0.03707, constraint_lr: 0.008567, threshold: 0.02602}
  seeds: [6000]
  best_trial: 18
  untuned: {solved: true, error: 0.4212}
  errors: [null, 0.3884, null, 0.3704, null, null, null, 0.3847, 0.4203, 0.3747, null]
- seed: 6
  solver: {proxy: true, lr: 0.1009, constraint_lr: 0.01487, threshold: 0.0008363}
  seeds: [7000]
  best_trial: 22
  untuned: {solved: true, error: 0.4252}
  errors: [null, null, null, null, 0.3614, null, 0.4158, null, null, null, null]
- seed: 7
  solver: {proxy: false, lr: 0.001356, constraint_lr: 0.006064, threshold: 0.004371}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: false, error: 0.4322}
  errors: [null, null, null, 0.3652, null, null, null, null, null, null, 0.3977]
- seed: 8
  solver: {proxy: false, lr: 0.004047, constraint_lr: 0.04565, threshold: 0.002362}
  seeds: [9000]
  best_trial: 22
  untuned: {solved: false, error: 0.4395}
  errors: [null, null, 0.4179, null, null, null, null, null, null, null, null]
- seed: 9
  solver: {proxy: false, lr: 0.0691, constraint_lr: 0.03458, threshold: 0.03742}
  seeds: [10000]
  best_trial: 5
  untuned: {solved: false, error: 0.4392}
  errors: [null, null, null, 0.3753, 0.3787, null, null, null, null, null, null]
