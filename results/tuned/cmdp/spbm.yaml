format: 2
solver: {lr: 0.98, gamma: 0.8641, kappa: 0.922, min_multiplier: 0.02346}
provenance:
  study: ea9a5cffc068bf22
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a05b7bda60989e77}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    lr: [0.0002, 1.0]
    gamma: [0.0, 1.0]
    kappa: [0.8, 1.0]
    min_multiplier: [1.0e-05, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {lr: 0.5242, gamma: 0.3534, kappa: 0.8248, min_multiplier: 4.196}
  seeds: [1000]
  best_trial: 7
  untuned: {solved: true, error: -8.15}
  errors: [null, -7.433, null, -6.305, null, -9.606, null, -7.835, null, -9.457, null]
- seed: 1
  solver: {lr: 0.6827, gamma: 0.2211, kappa: 0.8355, min_multiplier: 0.09255}
  seeds: [2000]
  best_trial: 18
  untuned: {solved: true, error: -7.525}
  errors: [-7.616, null, -6.299, null, null, null, -6.986, null, -7.706, null, -6.945]
- seed: 2
  solver: {lr: 0.98, gamma: 0.8641, kappa: 0.922, min_multiplier: 0.02346}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: true, error: -7.311}
  errors: [-6.201, null, -9.289, null, -6.311, null, -9.685, -6.33, -6.136, null, -4.662]
- seed: 3
  solver: {lr: 0.8254, gamma: 0.6224, kappa: 0.9214, min_multiplier: 6.131e-05}
  seeds: [4000]
  best_trial: 13
  untuned: {solved: true, error: -8.668}
  errors: [null, -6.946, null, -7.489, null, -8.249, null, -6.762, -6.671, -9.689, null]
- seed: 4
  solver: {lr: 0.6302, gamma: 0.2874, kappa: 0.9905, min_multiplier: 0.000147}
  seeds: [5000]
  best_trial: 11
  untuned: {solved: true, error: -7.667}
  errors: [null, -6.927, null, -6.908, null, -8.019, null, -7.161, -6.234, -9.674, null]
- seed: 5
  solver: {lr: 0.9603, gamma: 0.7022, kappa: 0.8924, min_multiplier: 0.0153}
  seeds: [6000]
  best_trial: 11
  untuned: {solved: true, error: -7.792}
  errors: [-5.723, -8.611, null, -7.861, null, -9.685, null, -5.446, -6.404, -9.785, null]
- seed: 6
  solver: {lr: 0.381, gamma: 0.7088, kappa: 0.9883, min_multiplier: 0.003789}
  seeds: [7000]
  best_trial: 18
  untuned: {solved: true, error: -8.782}
  errors: [-5.269, null, -8.564, null, -6.588, null, -9.702, null, -5.852, null, -9.579]
- seed: 7
  solver: {lr: 0.4773, gamma: 0.4066, kappa: 0.9656, min_multiplier: 1.543}
  seeds: [8000]
  best_trial: 23
  untuned: {solved: true, error: -8.112}
  errors: [-6.959, null, -8.705, null, -6.645, null, -8.74, null, -7.602, null, null]
- seed: 8
  solver: {lr: 0.1864, gamma: 0.9553, kappa: 0.9407, min_multiplier: 0.006655}
  seeds: [9000]
  best_trial: 19
  untuned: {solved: true, error: -7.755}
  errors: [-9.606, null, null, null, -9.34, null, -7.462, null, -7.315, null, -6.969]
- seed: 9
  solver: {lr: 0.9536, gamma: 0.8731, kappa: 0.8104, min_multiplier: 0.1083}
  seeds: [10000]
  best_trial: 15
  untuned: {solved: true, error: -8.069}
  errors: [null, -9.591, null, -5.764, null, -7.656, null, -7.085, null, -8.563, null]
