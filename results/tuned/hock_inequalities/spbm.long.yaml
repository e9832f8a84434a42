format: 2
solver: {lr: 0.01575, gamma: 0.9742, kappa: 0.9948, min_multiplier: 4.339e-05}
provenance:
  study: 6d8232d1dd2b9c52
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: 0a1b8dcc829eeb28}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 8
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.02069, gamma: 0.9393, kappa: 0.9605, min_multiplier: 0.0001481}
  seeds: [1000]
  best_trial: 6
  untuned: {solved: true, error: 0.0009039}
  errors: [null, null, null]
- seed: 1
  solver: {lr: 0.04028, gamma: 0.9362, kappa: 0.9649, min_multiplier: 1.943e-05}
  seeds: [2000]
  best_trial: 8
  untuned: {solved: true, error: 0.001097}
  errors: [0.1162, 0.02318, 0.285]
- seed: 2
  solver: {lr: 0.002314, gamma: 0.9047, kappa: 0.8525, min_multiplier: 0.1017}
  seeds: [3000]
  best_trial: 4
  untuned: {solved: true, error: 0.001223}
  errors: [null, 0.09965, 7.031e-05]
- seed: 3
  solver: {lr: 0.01502, gamma: 0.9925, kappa: 0.9566, min_multiplier: 0.0002145}
  seeds: [4000]
  best_trial: 7
  untuned: {solved: true, error: 0.001156}
  errors: [null, 0.0189, null]
- seed: 4
  solver: {lr: 0.0481, gamma: 0.922, kappa: 0.9559, min_multiplier: 1.539e-05}
  seeds: [5000]
  best_trial: 7
  untuned: {solved: true, error: 0.001124}
  errors: [null, 0.004039, null]
- seed: 5
  solver: {lr: 0.005809, gamma: 0.9008, kappa: 0.9905, min_multiplier: 1.122e-05}
  seeds: [6000]
  best_trial: 7
  untuned: {solved: true, error: 0.001073}
  errors: [null, null, 0.1509]
- seed: 6
  solver: {lr: 0.09571, gamma: 0.9619, kappa: 0.9593, min_multiplier: 9.417e-05}
  seeds: [7000]
  best_trial: 6
  untuned: {solved: true, error: 0.0008832}
  errors: [0.235, 0.01871, 0.06962]
- seed: 7
  solver: {lr: 0.01575, gamma: 0.9742, kappa: 0.9948, min_multiplier: 4.339e-05}
  seeds: [8000]
  best_trial: 8
  untuned: {solved: true, error: 0.001283}
  errors: [null, null, 0.2813]
- seed: 8
  solver: {lr: 0.02021, gamma: 0.9792, kappa: 0.8595, min_multiplier: 0.09231}
  seeds: [9000]
  best_trial: 7
  untuned: {solved: true, error: 0.001223}
  errors: [0.000633, null, null]
- seed: 9
  solver: {lr: 0.005289, gamma: 0.949, kappa: 0.8017, min_multiplier: 5.358e-05}
  seeds: [10000]
  best_trial: 7
  untuned: {solved: true, error: 0.001102}
  errors: [0.1584, 0.000213, 0.531]
