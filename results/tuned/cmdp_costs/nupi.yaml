format: 2
solver: {lr: 0.2166, dual_lr: 3.994, kp: 10.83, nu: 0.5011}
provenance:
  study: 7ea6cb8af6ec33a1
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
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.08295, dual_lr: 0.6877, kp: 2.655, nu: 0.3}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: -13.55}
  errors: [-7.464, -6.597, null, null, null, null, null, -6.41, null, -9.323, null]
- seed: 1
  solver: {lr: 0.07371, dual_lr: 1.966, kp: 0.004049, nu: 0.6875}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: false, error: -14.06}
  errors: [null, -5.512, null, null, null, null, -8.005, null, null, null, null]
- seed: 2
  solver: {lr: 0.2155, dual_lr: 3.311, kp: 0.01328, nu: 0.01069}
  seeds: [3000]
  best_trial: 21
  untuned: {solved: false, error: -15.4}
  errors: [null, null, null, null, null, -7.36, null, null, null, null, null]
- seed: 3
  solver: {lr: 0.01307, dual_lr: 0.5519, kp: 0.00698, nu: 0.8163}
  seeds: [4000]
  best_trial: 21
  untuned: {solved: false, error: -15.75}
  errors: [null, null, null, null, -5.3, null, null, null, null, null, -5.102]
- seed: 4
  solver: {lr: 0.01798, dual_lr: 0.1396, kp: 1.726, nu: 0.04508}
  seeds: [5000]
  best_trial: 22
  untuned: {solved: false, error: -14.53}
  errors: [-6.712, null, -5.351, null, null, null, null, null, -5.59, null, null]
- seed: 5
  solver: {lr: 0.07513, dual_lr: 0.6975, kp: 0.9793, nu: 0.1561}
  seeds: [6000]
  best_trial: 22
  untuned: {solved: false, error: -11.55}
  errors: [-6.069, null, null, null, null, null, null, null, null, null, null]
- seed: 6
  solver: {lr: 0.007983, dual_lr: 0.3841, kp: 0.03553, nu: 0.7773}
  seeds: [7000]
  best_trial: 23
  untuned: {solved: false, error: -13.49}
  errors: [null, -5.548, null, null, null, null, null, null, null, -6.942, null]
- seed: 7
  solver: {lr: 0.2173, dual_lr: 5.846, kp: 0.3048, nu: 0.3908}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: -12.83}
  errors: [null, null, -6.961, null, null, null, null, null, -5.594, null, null]
- seed: 8
  solver: {lr: 0.1072, dual_lr: 0.2762, kp: 0.08911, nu: 0.1964}
  seeds: [9000]
  best_trial: 15
  untuned: {solved: false, error: -13.28}
  errors: [-8.648, null, null, null, null, null, -5.135, null, null, null, null]
- seed: 9
  solver: {lr: 0.2166, dual_lr: 3.994, kp: 10.83, nu: 0.5011}
  seeds: [10000]
  best_trial: 24
  untuned: {solved: false, error: -12.67}
  errors: [null, -4.674, null, null, null, null, null, -4.02, null, null, null]
