format: 2
solver: {proxy: true, lr: 0.03737, constraint_lr: 0.02251, threshold: 2.625e-05}
provenance:
  study: d9e05103c8c14ffb
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 053494a89f8a6a1a, problem: 98d7a30f99952599}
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
  solver: {proxy: true, lr: 0.02812, constraint_lr: 0.04483, threshold: 6.969e-06}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: true, error: 0.2907}
  errors: [0.3267, null, 0.491, null, null, 0.3968, 0.3246, null, null, null, 0.3527]
- seed: 1
  solver: {proxy: true, lr: 0.002928, constraint_lr: 0.002864, threshold: 3.228e-05}
  seeds: [2000]
  best_trial: 21
  untuned: {solved: true, error: 0.3383}
  errors: [0.3828, null, null, null, null, null, null, 0.3367, 0.3567, null, 0.3788]
- seed: 2
  solver: {proxy: true, lr: 0.1834, constraint_lr: 0.5431, threshold: 0.0001756}
  seeds: [3000]
  best_trial: 2
  untuned: {solved: true, error: 0.2857}
  errors: [0.2625, null, null, null, 0.4008, null, null, null, 0.3086, null, 0.4108]
- seed: 3
  solver: {proxy: true, lr: 0.02788, constraint_lr: 0.01545, threshold: 0.002366}
  seeds: [4000]
  best_trial: 23
  untuned: {solved: true, error: 0.2757}
  errors: [null, 0.2164, null, null, 0.4168, null, null, 0.2826, null, 0.3747, null]
- seed: 4
  solver: {proxy: true, lr: 0.0115, constraint_lr: 0.007797, threshold: 0.0002512}
  seeds: [5000]
  best_trial: 19
  untuned: {solved: true, error: 0.2481}
  errors: [null, null, null, null, null, null, null, 0.2806, null, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.2533, constraint_lr: 0.229, threshold: 8.51e-06}
  seeds: [6000]
  best_trial: 14
  untuned: {solved: true, error: 0.2957}
  errors: [null, null, 0.4389, 0.2786, null, null, 0.3928, null, null, null, null]
- seed: 6
  solver: {proxy: true, lr: 0.026, constraint_lr: 0.01586, threshold: 7.804e-05}
  seeds: [7000]
  best_trial: 15
  untuned: {solved: true, error: 0.2632}
  errors: [null, null, null, 0.3788, 0.3006, null, null, null, null, null, null]
- seed: 7
  solver: {proxy: true, lr: 0.03737, constraint_lr: 0.02251, threshold: 2.625e-05}
  seeds: [8000]
  best_trial: 19
  untuned: {solved: true, error: 0.2857}
  errors: [null, null, 0.3026, null, 0.3567, null, null, null, 0.3848, null, null]
- seed: 8
  solver: {proxy: true, lr: 0.03255, constraint_lr: 0.0241, threshold: 7.731e-06}
  seeds: [9000]
  best_trial: 17
  untuned: {solved: true, error: 0.3233}
  errors: [null, null, null, 0.2465, null, null, null, 0.2365, 0.3667, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.006788, constraint_lr: 0.00429, threshold: 2.289e-05}
  seeds: [10000]
  best_trial: 21
  untuned: {solved: true, error: 0.3008}
  errors: [0.3447, null, null, 0.3447, null, null, null, null, 0.2425, null, 0.4469]
