format: 2
solver: {proxy: true, lr: 0.059, dual_lr: 2.845}
provenance:
  study: 0e1a621d9e61dcac
  made_for:
    solver: {version: 1, source: null}
    task: {version: 1, source: null}
  tuned_for: {constants: 44136fa355b3678a, file: 74234e98afe7498f, problem: a0898317c0eb36b4}
  overrides: {}
  sampler: Halton points over the whole ranges, then as many around the best
  space:
    proxy: [false, true]
    lr: [0.0002, 5.0]
    dual_lr: [0.0001, 30.0]
  held: {}
  trials: 24
  margin: 0.5
  crowded_edges: []
studies:
- seed: 0
  solver: {proxy: true, lr: 0.7783, dual_lr: 10.03}
  seeds: [1000]
  best_trial: 14
  untuned: {solved: false, error: 0.1004}
  errors: [null, null, null, null, null, 0.9343, null, null, null, null, 0.4751]
- seed: 1
  solver: {proxy: true, lr: 0.2062, dual_lr: 2.681}
  seeds: [2000]
  best_trial: 22
  untuned: {solved: false, error: 0.104}
  errors: [0.6573, null, 0.7047, null, 0.9042, 0.488, null, 0.9151, null, null, null]
- seed: 2
  solver: {proxy: true, lr: 0.3883, dual_lr: 0.8863}
  seeds: [3000]
  best_trial: 15
  untuned: {solved: false, error: 0.1035}
  errors: [0.4221, null, null, null, null, 0.6054, 0.4241, null, null, null, null]
- seed: 3
  solver: {proxy: true, lr: 0.4297, dual_lr: 3.062}
  seeds: [4000]
  best_trial: 24
  untuned: {solved: false, error: 0.1066}
  errors: [null, 0.6843, null, null, 0.4399, null, null, null, null, 0.6858, null]
- seed: 4
  solver: {proxy: true, lr: 0.1251, dual_lr: 1.285}
  seeds: [5000]
  best_trial: 10
  untuned: {solved: false, error: 0.1074}
  errors: [null, null, 0.4916, 0.5712, null, 0.445, null, null, 0.4394, null, null]
- seed: 5
  solver: {proxy: false, lr: 0.06527, dual_lr: 0.08734}
  seeds: [6000]
  best_trial: 23
  untuned: {solved: false, error: 0.1045}
  errors: [null, null, 0.539, 0.4475, 0.4615, null, null, 0.4704, null, 0.6486, null]
- seed: 6
  solver: {proxy: true, lr: 0.08777, dual_lr: 16.81}
  seeds: [7000]
  best_trial: 17
  untuned: {solved: false, error: 0.1024}
  errors: [0.4857, null, null, null, null, null, null, 0.6029, null, null, 0.4515]
- seed: 7
  solver: {proxy: true, lr: 1.106, dual_lr: 5.652}
  seeds: [8000]
  best_trial: 14
  untuned: {solved: false, error: 0.1014}
  errors: [0.5049, null, null, null, 0.8974, 0.6172, 0.4828, null, null, 0.5028, 0.8635]
- seed: 8
  solver: {proxy: true, lr: 0.059, dual_lr: 2.845}
  seeds: [9000]
  best_trial: 23
  untuned: {solved: false, error: 0.1087}
  errors: [null, 0.7367, 0.4588, null, null, null, 0.9622, 0.6221, null, null, null]
- seed: 9
  solver: {proxy: true, lr: 0.2803, dual_lr: 4.751}
  seeds: [10000]
  best_trial: 20
  untuned: {solved: false, error: 0.1037}
  errors: [null, 0.4398, null, null, null, 0.4565, null, null, null, null, 0.637]
