format: 2
solver: {proxy: false, lr: 0.638, dual_lr: 6.974, cost: 17.88}
provenance:
  study: 9f75db1fdd3f0e6f
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 1.0]
    dual_lr: [0.0001, 30.0]
    cost: [0.1, 900.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: false, lr: 0.08049, dual_lr: 0.2107, cost: 18.03}
  seeds: [1000]
  best_trial: 23
  untuned: {solved: false, error: 0.1225}
  errors: [null, null, null, 0.4571, null, null, null, null, 0.4504, null, 0.9553]
- seed: 1
  solver: {proxy: false, lr: 0.02882, dual_lr: 1.366, cost: 0.2945}
  seeds: [2000]
  best_trial: 12
  untuned: {solved: false, error: 0.1196}
  errors: [0.912, null, 0.5578, null, 0.8911, 0.5057, null, null, null, 0.963, 0.4688]
- seed: 2
  solver: {proxy: false, lr: 0.01502, dual_lr: 0.09738, cost: 48.5}
  seeds: [3000]
  best_trial: 16
  untuned: {solved: false, error: 0.1188}
  errors: [null, null, null, 0.7293, null, null, null, null, 0.7088, null, null]
- seed: 3
  solver: {proxy: false, lr: 0.3343, dual_lr: 0.7927, cost: 66.53}
  seeds: [4000]
  best_trial: 18
  untuned: {solved: false, error: 0.1118}
  errors: [0.9377, 0.8029, null, null, null, 0.538, null, 0.9382, null, null, null]
- seed: 4
  solver: {proxy: false, lr: 0.03708, dual_lr: 1.808, cost: 17.07}
  seeds: [5000]
  best_trial: 15
  untuned: {solved: false, error: 0.1209}
  errors: [null, 0.9529, null, 0.5464, null, null, 0.7816, null, null, null, null]
- seed: 5
  solver: {proxy: true, lr: 0.4588, dual_lr: 2.779, cost: 0.1091}
  seeds: [6000]
  best_trial: 10
  untuned: {solved: false, error: 0.1232}
  errors: [null, 0.6315, 0.513, null, null, null, null, 0.488, 0.4828, null, null]
- seed: 6
  solver: {proxy: false, lr: 0.2982, dual_lr: 0.03354, cost: 309.2}
  seeds: [7000]
  best_trial: 13
  untuned: {solved: false, error: 0.116}
  errors: [null, null, null, 0.6157, null, null, null, null, 0.4936, null, 0.9149]
- seed: 7
  solver: {proxy: false, lr: 0.638, dual_lr: 6.974, cost: 17.88}
  seeds: [8000]
  best_trial: 15
  untuned: {solved: false, error: 0.1201}
  errors: [null, null, 0.4684, null, null, null, 0.4264, 0.824, null, null, null]
- seed: 8
  solver: {proxy: false, lr: 0.01358, dual_lr: 0.1561, cost: 83.93}
  seeds: [9000]
  best_trial: 20
  untuned: {solved: false, error: 0.1183}
  errors: [0.5531, null, null, 0.8015, null, 0.9077, null, null, 0.8844, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.006781, dual_lr: 10.69, cost: 270.0}
  seeds: [10000]
  best_trial: 23
  untuned: {solved: false, error: 0.123}
  errors: [null, null, null, null, null, 0.6726, null, 0.4865, null, null, null]
